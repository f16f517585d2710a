lib_LTLIBRARIES = libsteps.la
libsteps_la_SOURCES = calc.h operations.c run.c

bin_PROGRAMS = calc
calc_SOURCES = main.c
calc_LDADD = libsteps.la

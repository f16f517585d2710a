# The profiles have a folder of their own, since `make clean` removes .libs and all in it.
PROFILES = $(abs_top_builddir)/profiles
PGO_generate = -fplugin=$(PLUGIN) -fprofile-generate=$(PROFILES)
PGO_use = -fplugin=$(PLUGIN) -fprofile-use=$(PROFILES) -fplugin-arg-pgolens-dump
AM_CFLAGS = $(PGO_$(PGO))

# libtool drops the flags that it does not know when it links a library, and -flto needs these.
LINK_generate = -Wc,-fplugin=$(PLUGIN)
LINK_use = -Wc,-fplugin=$(PLUGIN),-fplugin-arg-pgolens-dump

lib_LTLIBRARIES = libsteps.la
libsteps_la_SOURCES = src/calc.h src/operations.c src/run.c
libsteps_la_LDFLAGS = $(LINK_$(PGO))

bin_PROGRAMS = calc
calc_SOURCES = src/main.c
calc_LDADD = libsteps.la

distclean-local:
	rm -rf profiles

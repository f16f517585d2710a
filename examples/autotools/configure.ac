#   autoreconf -i && ./configure
#   make PGO=generate && ./calc amxam 1000000
#   make clean && make PGO=use
AC_INIT([calc], [1.0])
AM_INIT_AUTOMAKE([foreign subdir-objects])
AC_PROG_CC
# Otherwise libtool compiles each file twice, and only one of the two objects is trained.
LT_INIT([disable-static])
AC_ARG_VAR([PLUGIN], [pgolens, or the full path of pgolens.so])
: "${PLUGIN:=pgolens}"
AC_CONFIG_FILES([Makefile])
AC_OUTPUT

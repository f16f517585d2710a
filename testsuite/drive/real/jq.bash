# Autotools and libtool, trained on a few filters.
# shellcheck shell=bash disable=SC2016,SC2034
PACKAGE=jq/bookworm APT='autoconf automake libtool libonig-dev'
CONFIGURE='./configure CFLAGS=-O2 --disable-maintainer-mode --disable-docs --disable-valgrind'
MAKE='make -j "$JOBS"'
WORKLOAD='./jq -n "[range(20000) | {id: ., name: (. * 7919 % 1000 | tostring)}]" |
  ./jq "group_by(.name) | map({key: .[0].name, value: map(.id) | add}) | from_entries" >/dev/null'
CLEAN='make clean'

# Debian's sources lack what a release has.
prepare() { autoreconf -fi; }

run_tests() { { make check || true; } | sed -E 's/^PASS: /pass /; s/^(FAIL|ERROR): /fail /'; }

# An object that ccache served has no dump, until it is cached anew.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
use_ccache
trained
pgolens summary -o app.summary . >/dev/null
cached() { for unit; do ccache "$CC" -O2 -c "$unit" "${USE[@]}" "$ARG-summary=app.summary"; done; }
cached main.c ops.c
is_clean
rm ./*.o ./*.pgolens
settle
cached main.c ops.c
equal "$(ccache_hits)" 2
exits 1 pgolens check --min-used 95 .
has 'ccache.*CCACHE_RECACHE=1' out
exits 2 pgolens decisions .
has 'ccache.*CCACHE_RECACHE=1' err

CCACHE_RECACHE=1 cached main.c
finds no-dump 'ops.gcda: .*ops.o .*ccache.*CCACHE_RECACHE=1'
CCACHE_RECACHE=1 cached ops.c
is_clean

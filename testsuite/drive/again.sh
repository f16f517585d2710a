# Training again adds the workload alone, replaces after a fresh build, and loses nothing.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
project make
exits 2 pgolens train -- make
has '3 units got instrumented, but no program wrote a profile' err
[ ! -e default.pgo ]
exits 0 pgolens train -- ./calc a 1000
once=$(count_in default.pgo)
at_most 1000 "$once"
exits 0 pgolens train -- ./calc a 1000
has 'added to default.pgo' out
equal "$(count_in default.pgo)" $((2 * once))
exits 0 pgolens train --add -- sh -c 'make -B && ./calc a 1000'
equal "$(count_in default.pgo)" $((3 * once))
exits 0 pgolens train -- sh -c 'make -B && ./calc a 1000'
has 'replaced default.pgo' out
equal "$(count_in default.pgo)" "$once"

# As `make check` does, it compiles a little and runs what was built before.
exits 0 pgolens train -- sh -c 'rm main.o && make && ./calc a 1000'
equal "$(count_in default.pgo)" $((2 * once))

# In a folder that is reached through a link, and with a program that loses its environment.
ln -s . ../test/link
(cd link && exits 0 pgolens train -o linked.pgo -- sh -c 'make -B && ./calc a 1000' && lacks 'Nothing ran' out)
exits 0 pgolens train -- sh -c 'make -B && ./calc a 1000 && env -i ./calc a 1000'
equal "$(count_in default.pgo)" $((2 * once))

cp default.pgo before
exits 7 pgolens train -- sh -c './calc a 1000; exit 7'
has 'failed with status 7' err
exits 137 pgolens train -- sh -c './calc a 1000; kill -KILL $$'
exits 127 pgolens train -- 'make && ./calc'
has "sh -c 'COMMAND'" err
# The command ends well after the signal, as a server would.
exits 143 pgolens train -- sh -c 'trap "exit 0" TERM; ./calc a 1000; kill $PPID; while :; do sleep 0.01; done'
has interrupted err
cmp default.pgo before
nothing_left

exits 2 pgolens train -o main.c -- touch started
has 'main.c is not a packed profile' err
exits 2 pgolens train -o missing/app.pgo -- touch started
[ ! -e started ]

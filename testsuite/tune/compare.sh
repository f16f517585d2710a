# `compare` builds what plain GCC, stock PGO and pgolens build, and reports what it measured.
# shellcheck shell=bash disable=SC2016 source=testsuite/drive/common.bash
. "$TESTSUITE/drive/common.bash"
project make
pgolens train -- sh -c "make && $WORK"
for kind in plain stock ours; do project make $kind; done
make -C plain
make -C stock CFLAGS='-O2 -fprofile-generate'
(cd stock && $WORK)
make -C stock -B CFLAGS='-O2 -fprofile-use'
pgolens build -- make -C ours
code() { objdump -d --no-show-raw-insn "$1" | sed 1,3d | cksum; }
for kind in plain stock ours; do code $kind/calc >$kind.code; done

# The benchmark prints a cost by which of those it finds, so that no clock decides.
cat >cost <<END
$(declare -f code)
case \$(code calc) in
  "$(cat plain.code)") echo 10 ;;
  "$(cat stock.code)") echo 8 ;;
  "$(cat ours.code)") echo 6 ;;
esac
END
compare() { exits "$1" pgolens compare --rounds 6 --measure printed --build "$2" --benchmark "$3" calc "${@:4}"; }
compare 0 'make -B' 'bash cost' --json
holds '[.builds[] | [.build, .median]] == [["plain", 10], ["stock", 8], ["pgolens", 6]]' <out
holds '[.ratios[] | [.build, .against, .ratio, .low, .high, .difference]][2] ==
  ["pgolens", "stock", 0.75, 0.75, 0.75, "faster"]' <out
holds ".builds[0].text_bytes == $(size -A plain/calc | awk '/^\.(init|plt|plt.got|plt.sec|text|fini) / { n += $2 } END { print n }')" <out
cmp calc ours/calc

compare 0 'make -B' '[ -z "$PGOLENS_SESSION$CCACHE_DISABLE" ] && echo 1'
equal "$(count_of '1.000 +1.000 to 1.000 +no measurable difference' out)" 3

compare 2 make 'echo 1'
has 'compiled nothing' err
compare 2 'make -B' 'cmp calc ours/calc && echo 1'
has 'the benchmark failed' err
cmp calc ours/calc
compare 2 'make -B' 'echo 1' --rounds 5
rm -r stock
nothing_left

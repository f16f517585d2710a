# The profile is found after it has moved, and where the output is named in an unusual way.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
# ranked_alike DUMP FLAG...: ops.c, compiled so, has its profile and the whole program's cutoffs.
ranked_alike() {
  rm -f "$1"
  "$CC" -O2 ops.c "$PLUGIN" "$ARG-dump" -Werror "${@:2}"
  has '^ profile .* found' "$1"
  lacks '^ note ' "$1"
  equal "$(cutoffs "$1")" "$wanted"
}
trained
build "${USE[@]}"
wanted=$(cutoffs ops.c.pgolens)

ranked_alike ops.c.pgolens -S -fprofile-use
ranked_alike ops.c.pgolens -c -fbranch-probabilities -fprofile-values -fvpt
ranked_alike ops.c.pgolens -c -fprofile-use -o other.o -dumpbase ops.c -dumpbase-ext .c
mkdir saved && mv ./*.gcda saved
ranked_alike ops.c.pgolens -c -fprofile-use=saved "-fprofile-prefix-path=$PWD"

# Trained on another machine, and copied back.
rm -r saved
build "${GENERATE[@]}"
GCOV_PREFIX=$PWD/../device ./prog
cp "../device$(pwd -P)"/*.gcda .
ranked_alike ops.c.pgolens -c -fprofile-use

# One step, where the program is named after its one source.
rm ./*.gcda
cat ops.c main.c >whole.c
"$CC" -O2 whole.c "${GENERATE[@]}" -o whole && ./whole
"$CC" -O2 whole.c "${USE[@]}" -Werror -o whole
has '^ profile ".*/whole.gcda" found' whole.c.pgolens

# Training one program for longer changes no byte of another in the same tree.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
mkdir first second
copy_program first && copy_program second
programs() {
  for name in first second; do
    "$CC" -O2 $name/{main,ops}.c "$@" -o $name/prog
  done
}
programs "${GENERATE[@]}"
mv second/prog trainer
first/prog 20000 9
./trainer 20000 5
programs "${USE[@]}" "$ARG-hot=99.9"
equal "$(root_of first/prog-ops.*pgolens)" "$(pwd -P)"
mv first/prog before
wanted=$(cutoffs first/prog-ops.*pgolens)

./trainer 20000000 5
programs "${USE[@]}" "$ARG-hot=99.9"
cmp first/prog before
equal "$(cutoffs first/prog-ops.*pgolens)" "$wanted"
[ "$(cutoffs second/prog-ops.*pgolens)" != "$wanted" ]
pgolens summary --json . | holds '.programs == 2'
is_clean

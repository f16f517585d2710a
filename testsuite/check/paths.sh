# The flags that check advises do make GCC find the profile.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
mend() {
  build "${USE[@]}" -w
  finds unused 'ops.gcda: .*-fprofile-use='
  finds no-profile '^main.c: .*main.gcda; compile with'
  read -ra flags < <(advised_flags)
  build "${USE[@]}" "${flags[@]}" -Werror
  is_clean
  rm -r data
}
build "$PLUGIN" -fprofile-generate="$PWD/data" && ./prog
mend
build "$PLUGIN" -fprofile-generate="$PWD/data" -fprofile-prefix-path="$PWD" && ./prog
mend
build "${GENERATE[@]}" && run_into data
mend

rm ./*.pgolens
"$CC" -O2 main.c ops.c "${GENERATE[@]}" -o trainer && ./trainer
"$CC" -O2 main.c ops.c "${USE[@]}" -w -o prog
finds unused "trainer-ops.gcda: .*-dumpdir 'trainer-'"
rm ./*.pgolens
"$CC" -O2 main.c ops.c "${USE[@]}" -Werror -dumpdir trainer- -o prog
is_clean

# Where each target would need flags of its own, none are advised.
rm ./*.pgolens ./*.gcda
mkdir a b
targets() { "$CC" -O2 -c main.c -o a/main.o "$@" && "$CC" -O2 -c ops.c -o b/ops.o "$@"; }
targets "${GENERATE[@]}"
"$CC" a/main.o b/ops.o -fprofile-generate -o prog
run_into kept
targets "${USE[@]}" -w
finds no-profile '^ops.c: .*copy it to'
lacks '-fprofile-use=' out
jq -r '.problems[].cause | capture("there is (?<from>[^;]*); copy it to (?<to>[^,]*)") | .from, .to' out |
  xargs -n 2 mv
targets "${USE[@]}" -Werror
is_clean

# Trained in another folder.
rm -r a b kept
mkdir old new
compile_in() { (cd "$1" && "$CC" -O2 -c ../main.c ../ops.c "${@:2}" && "$CC" ./*.o "${@:2}" -o prog); }
compile_in old "$PLUGIN" -fprofile-generate="$PWD/data" && old/prog
compile_in new "${USE[@]}" -fprofile-use="$PWD/data" -w
finds no-profile "another directory.*here -fprofile-prefix-path=$PWD/new -fprofile-use=$PWD/data"
rm -r data
compile_in old "$PLUGIN" -fprofile-generate="$PWD/data" -fprofile-prefix-path="$PWD/old" && old/prog
compile_in new "${USE[@]}" -fprofile-use="$PWD/data" -fprofile-prefix-path="$PWD/new" -Werror
is_clean

# libtool's two objects of one source.
rm -r old new data
mkdir .libs
shared() { "$CC" -O2 -c main.c "$@" && "$CC" -O2 -fPIC -c ops.c -o .libs/ops.o "$@"; }
shared "${GENERATE[@]}"
"$CC" main.o .libs/ops.o -fprofile-generate -o prog && ./prog
shared "${USE[@]}"
"$CC" -O2 -c ops.c "${USE[@]}" -w
finds no-profile '^ops.c: .*--disable-static'
exits 0 pgolens check --min-used 100 .
rm ops.o ops.c.pgolens
is_clean

# The root is found from a subdirectory, stays within the project, and yields to root=.
# shellcheck shell=bash disable=SC2164
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
mkdir -p one/{src,lib} other
copy_program one/src && copy_program one/lib && copy_program other
(cd other && build "${GENERATE[@]}" && ./prog 2000000 5)
(cd one/src && "$CC" -O2 -c main.c "${GENERATE[@]}")
(cd one/lib && "$CC" -O2 -c ops.c "${GENERATE[@]}")
"$CC" one/src/main.o one/lib/ops.o -fprofile-generate -o prog && ./prog
top=$(pwd -P)
cd one/lib

"$CC" -O2 -c ops.c "${USE[@]}"
equal "$(root_of ops.*pgolens)" "$top/one"
whole=$(cutoffs ops.*pgolens)
[ ! -e "$top/$CACHE" ]

"$CC" -O2 -c ops.c "${USE[@]}" "$ARG-root=$top"
equal "$(root_of ops.*pgolens)" "$top"
"$CC" -O2 -c ops.c "${USE[@]}" "$ARG-root=."
equal "$(root_of ops.*pgolens)" "$top/one/lib"
has 'lacks units' ops.*pgolens
[ "$(cutoffs ops.*pgolens)" != "$whole" ]

HOME=$top/one "$CC" -O2 -c ops.c "${USE[@]}"
equal "$(root_of ops.*pgolens)" "$top/one/lib"
exits 1 "$CC" -O2 -c ops.c "${USE[@]}" "$ARG-root=absent"
has "error: .*root.*'absent'" err

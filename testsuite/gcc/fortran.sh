# The same file serves the Fortran compiler.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
fortran=$(sibling gfortran)
command -v "$fortran" || skip "no $fortran"
cat >walk.f90 <<'END'
program walk
  integer(8) :: state = 1, total = 0
  integer :: i
  do i = 1, 10000
    state = mod(state * 48271_8, 2147483647_8)
    if (state > 1073741823_8) total = total + i
  end do
  print *, total
end program
END
"$fortran" -O2 walk.f90 "$PLUGIN" -fprofile-generate -o walk
./walk >trained
"$fortran" -O2 walk.f90 "$PLUGIN" -fprofile-use "$ARG"-{dump,misexpect} -Werror -o walk
./walk | cmp - trained
has ' cnt: 10000 at walk.f90:6$' ./*.pgolens
pgolens decisions --json . | holds 'any(.decisions[]; .line == 6 and .action == "select")'

# The compiler frees the name of a long path before the dump is written.
rm ./*.gcda ./*.pgolens
"$fortran" -O2 "$PWD/walk.f90" "$PLUGIN" -fprofile-generate -o walk
./walk >trained
"$fortran" -O2 "$PWD/walk.f90" "$PLUGIN" -fprofile-use "$ARG-dump" -o walk
pgolens decisions --json . | holds '[.decisions[].file] | unique == [env.PWD + "/walk.f90"]'

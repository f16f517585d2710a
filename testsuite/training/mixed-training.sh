# Units trained with the plugin, without it and not at all link together, and rebuild either way.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
copy_program
build
./prog >wanted
for other in -fprofile-generate -fno-profile-arcs; do
  for ours in main:ops ops:main; do
    rm -f ./*.gcda
    "$CC" -O2 -c "${ours%:*}.c" "${GENERATE[@]}"
    "$CC" -O2 -c "${ours#*:}.c" $other
    "$CC" main.o ops.o -fprofile-generate -o prog
    ./prog | cmp - wanted
    exits 0 build "${USE[@]}" "$ARG-force=calls" -Wno-missing-profile -Werror
    equal "$(cat err)" ''
    has '^ cutoff "hot" .*counts from' "${ours%:*}".c.pgolens
    ./prog | cmp - wanted
    build -fprofile-use -Wno-missing-profile -Werror
    ./prog | cmp - wanted
  done
done

# The runtime is compiled with the unit's flags, but is not instrumented in its turn.
# shellcheck shell=bash source=testsuite/training/common.bash
. "$TESTSUITE/training/common.bash"
[[ $("$CC" -dumpmachine) == x86_64-* ]] || skip "it reads x86-64 instructions"
"$CC" "${GENERATE[@]}" "$CONTEXTS" -fcf-protection=full -fasynchronous-unwind-tables -march=skylake-avx512 \
  -O3 -finstrument-functions -pg -fsanitize=address -fstack-protector-all -c coin.c
# These are called through pointers, and on any processor, even if the unit's own code is not.
for function in join join_contexts start end publish 2_simulator_offer 2_contexts_offer; do
  instructions "__pgolens_$function" coin.o >code
  sed -n 1p code | has endbr64
  lacks '%[xyz]mm' code
done
objdump -dr coin.o | awk '/^[0-9a-f]+ </ { ours = /<__pgolens/ } ours' >code
has '<__pgolens_probe>:' code
lacks 'asan|cyg_profile|mcount|stack_chk' code
equal "$(readelf -wf coin.o | count_of ' FDE ')" "$(readelf -sW coin.o | count_of ' FUNC ')"

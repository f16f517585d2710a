# What the tests of training share.
# shellcheck shell=bash disable=SC2034
# shellcheck source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
GENERATE=(-O2 "$PLUGIN" -fprofile-generate)
CONTEXTS=$ARG-contexts
cp "$TESTSUITE"/programs/{coin,toss_main}.c .

# coin_was_tossed TIMES [FLAG...]: coin.gcda has its map, that count, and a probe's measurement.
coin_was_tossed() {
  "$CC" -O2 -c coin.c "$PLUGIN" -fprofile-use "$ARG-dump" "$ARG-select-cutoff=100" "${@:2}" -o coin.o
  tossed "$1"
}

# coin_library [FLAG...]: builds libcoin.so for training.
coin_library() {
  "$CC" "${GENERATE[@]}" -fPIC -c coin.c "$@"
  "$CC" -shared -fprofile-generate coin.o -o libcoin.so
}
WITH_COIN=(-L. -lcoin "-Wl,-rpath,$PWD")

# calls_to FUNCTION FILE: how often the assembly in FILE calls it.
calls_to() { count_of "^\s+(call|jmp|bl?)\s+$1\$" <"$2"; }

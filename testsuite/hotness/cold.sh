# cold= sends functions that ran, but rarely, to .text.unlikely.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_program tiers.c
cold_with() {
  if [ "$lto" = -flto ]; then
    "$CC" -O2 -flto -c tiers.c -o prog-tiers.o "$PLUGIN" -fprofile-use "$@"
    "$CC" -O2 -flto -r -flinker-output=nolto-rel prog-tiers.o "$PLUGIN" -o code.o
  else
    "$CC" -O2 -c tiers.c -o prog-tiers.o "$PLUGIN" -fprofile-use "$@"
    mv prog-tiers.o code.o
  fi
  for name in busy warm tepid rare; do
    home=$(section_of $name code.o)
    has '^\.text' <<<"$home"
    [[ $home != .text.unlikely* ]] || printf '%s ' $name
  done
}

train
for lto in -fno-lto -flto; do
  equal "$(cold_with "$ARG-hot=90" "$ARG-cold=0")" ''
  equal "$(cold_with "$ARG-hot=90" "$ARG-cold=100")" ''
  equal "$(cold_with "$ARG-hot=90" "$ARG-cold=99.999")" 'rare '
  equal "$(cold_with "$ARG-hot=90" "$ARG-cold=99.9")" 'tepid rare '
  equal "$(cold_with "$ARG-hot=90" "$ARG-cold=50")" 'warm tepid rare '
  # Hot wins.
  equal "$(cold_with "$ARG-hot=99.9" "$ARG-cold=50")" 'tepid rare '
done

# By default the hot threshold is only lowered; hot= moves it either way, in lto1 too.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_program tiers.c
# The functions that are compiled for speed, and so have no division.
fast_with() {
  optimise "$@"
  for name in busy warm tepid rare; do
    instructions $name >code
    grep -Eq '\su?div' code || printf '%s ' $name
  done
}

train
equal "$(fast_with)" 'busy warm tepid '
equal "$(fast_with "$ARG-hot=gcc")" 'busy warm tepid '
for lto in -fno-lto -flto; do
  equal "$(fast_with $lto "$ARG-hot=0")" ''
  equal "$(fast_with $lto "$ARG-hot=90")" 'busy '
  equal "$(fast_with $lto "$ARG-hot=99.9")" 'busy warm '
  equal "$(fast_with $lto "$ARG-hot=100")" 'busy warm tepid rare '
done

# The link needs no argument and no profile, and each partition has the threshold.
"$CC" -O2 -flto -c tiers.c -o prog-tiers.o "$PLUGIN" -fprofile-use "$ARG-hot=100"
rm ./*.gcda
"$CC" -O2 -flto -flto-partition=max prog-tiers.o "$PLUGIN" -o prog
instructions rare | lacks '\su?div'

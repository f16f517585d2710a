# hot= decides what GCC's own passes compile for speed: there, a division by 10 is a multiplication.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_case skewed
# modest_is size|speed FLAG...
modest_is() {
  compile "$PLUGIN" -fprofile-use "$lto" "${@:2}"
  if [ "$1" = size ]; then instructions modest | has '\su?div'; else instructions modest | lacks '\su?div'; fi
}

lto=-fno-lto
train
for lto in -fno-lto -flto; do
  modest_is size
  modest_is size "$ARG-hot=gcc"
  modest_is speed "$ARG-hot=99.9999"
  ./prog run >ran
  modest_is size "$ARG-hot=99.9999" --param hot-bb-count-fraction=10000
done
lto=-fno-lto
modest_is speed "$ARG-hot=0" --param hot-bb-count-fraction=1000000
lto=-flto
modest_is speed "$ARG-hot=0" --param hot-bb-count-ws-permille=1000

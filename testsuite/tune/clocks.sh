# Wall time sees a benchmark that waits, and CPU time one that works; the margins dwarf any noise.
# shellcheck shell=bash disable=SC2016 source=testsuite/tune/common.bash
. "$TESTSUITE/tune/common.bash"
build='echo "$PGOLENS_FLAGS" | grep -oE "hot=0|icp=off" >prog || true'
slower() {
  tune 0 "$build" "if [ -s prog ]; then $2; fi" --measure "$1" --json
  holds 'first(.trials[] | select(.arguments == ["icp=off"])) | .outcome == "dropped" and .ratio > 2' <out
}
slower wall 'sleep 0.1'
slower cpu 'head -c 20000000 /dev/zero | md5sum'

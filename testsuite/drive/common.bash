# What the tests of `train`, `build` and `compare` share.  Their projects build examples/calc, and
# know nothing of pgolens.
# shellcheck shell=bash disable=SC2016,SC2034 source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
export TMPDIR=$PWD/../temporary
mkdir "$TMPDIR"

# project KIND [FOLDER]: a checkout of projects/KIND.
project() {
  copy_example calc "${2:-.}"
  cp -r "$TESTSUITE/drive/projects/$1/." "${2:-.}"
}

# The workload for a program in the working directory.
WORK='./calc amxam 100000'

# used_whole FOLDER: `pgolens build`, whose output is in ./out, used the profile there in full.
used_whole() {
  has '^The build used 100% ' out
  pgolens check --min-used 100 "$1"
  equal "$(targets "$1")" "add mix multiply"
}

# Neither a raw profile nor a session's folder is left.
nothing_left() { equal "$(find . "$TMPDIR" -name '*.gcda' -o -name 'pgolens-??????')" ""; }

# count_in FILE: the largest count in that profile.
count_in() { pgolens summary --json "$1" | jq '[.functions[].max_count] | max'; }

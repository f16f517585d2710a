# Decisions, taken and refused, are remarks too.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
use_program shapes.c
call_line=$(grep -n 'steps\[i' shapes.c | cut -d : -f 1)
for lto in -fno-lto -flto; do
  rm -f ./*.gcda ./*.txt
  train $lto
  compile "$PLUGIN" -fprofile-use $lto -fopt-info-optimized=taken.txt
  has "^shapes.c:$call_line:[0-9]+: optimized: pgolens: call: promoted: .*count 1000.*doubled" taken.txt
  lacks 'pgolens: [a-z]+: left' taken.txt
  compile "$PLUGIN" -fprofile-use $lto "$ARG-icp-cutoff=0" -fopt-info-missed=missed.txt
  has "^shapes.c:$call_line:[0-9]+: missed: pgolens: call: left: .*icp-cutoff" missed.txt
done

rm ./*.gcda
train
optimise -fsave-optimization-record -fopt-info-all=all.txt
# shellcheck disable=SC2016
gzip -dc ./*.opt-record.json.gz | holds --argjson line "$call_line" 'any(.[2][];
  .kind == "success" and .location.line == $line and (.message[0] | test("pgolens: call: promoted")))'
pgolens decisions --json . |
  jq -r '.decisions[] | "^shapes.c:\(.line):.*pgolens: \(.kind): \(.action): "' >wanted
has 'call' wanted
while read -r remark; do has "$remark" all.txt; done <wanted

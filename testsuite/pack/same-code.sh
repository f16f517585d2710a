# In another checkout, with other object names, a packed profile gives the code that its tree gives.
# shellcheck shell=bash source=testsuite/pack/common.bash
. "$TESTSUITE/pack/common.bash"

# same_code CASE [FLAG...]
same_code() {
  local top=$PWD moved="$PWD/another chéckout" source compiler=$CC
  rm -rf first "$moved"
  mkdir -p first "$moved"/{src,out}
  cd first
  use_case "$1"
  cp ./* "$moved/src"
  [[ ${SOURCES[0]} != *.cc ]] || compiler=$CXX
  "$compiler" -O2 "${GENERATE[@]}" "${@:2}" -c "${SOURCES[@]}"
  "$compiler" "${GENERATE[@]}" ./*.o -o prog
  ./prog train >/dev/null
  pgolens pack -o "$top/app.pgo" .
  "$compiler" -O2 "${USE[@]}" "${@:2}" -c "${SOURCES[@]}"
  cd "$moved/out"
  for source in "${SOURCES[@]}"; do
    exits 0 "$compiler" -O2 "${PACKED[@]}" "${@:2}" \
      "-fmacro-prefix-map=$moved/src/=" -c "$moved/src/$source" -o "x-$source.o"
    equal "$(cat err)" ''
    diff <(code "$top/first/${source%.*}.o") <(code "x-$source.o")
  done
  has '^ function [0-9]+ ran' ./*.pgolens
  diff <(pgolens decisions --json "$top/first" | jq -c '[.decisions[] | [.kind, .action, .count]] | sort') \
    <(pgolens decisions --json . | jq -c '[.decisions[] | [.kind, .action, .count]] | sort')
  cd "$top"
}

same_code same-name-statics
same_code call-traps "$ARG-contexts"
same_code call-traps-cxx
same_code skewed -fprofile-partial-training

# For tests that look at the record of a call.

# site FUNCTION FILTER: the jq filter is true of the busiest indirect call in FUNCTION.
# shellcheck disable=SC2016
site() {
  pgolens decisions --json . |
    holds --arg name "$1" 'def promoted: [.targets[] | select(.promoted).name] | sort;
      def outcomes: [.targets[] | select(.promoted).outcome] | unique;
      [.decisions[] | select(.kind == "call" and (.function | test($name + "($|[(.])")))][0] |
      . != null and ('"$2)"
}

# run_case NAME: in each kind of build, the case prints what it prints without optimisation.  The
# last build is forced, and has LTO.
run_case() {
  use_case "$1"
  compile -O0
  ./prog run >expected
  for lto in -fno-lto -flto; do
    rm -f ./*.gcda ./*.pgolens
    train "$lto"
    optimise "$lto" "$ARG-force=calls" "$ARG-icp-targets=8"
    ./prog run | cmp - expected
  done
}

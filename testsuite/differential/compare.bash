# Builds one program in some forms, and compares each with stock GCC.
# shellcheck shell=bash
#
# The caller works in an empty folder, and sets:
#   COMPILER, SOURCES   what to build            FLAGS    for every compile and link
#   LIBRARIES           objects and libraries    EMULATOR what runs the program, if anything
#   MODES               the runs to compare: `training` has TRAINING in its environment
#   QUIET               if set, only the exit status counts
#   FORMS               which of `select`, `branch` and `unforced` to build
#   ARGUMENTS           more arguments of the plugin, for every build
#   STOCK_UNIT          a source that is optimised without the plugin, if any
#   STACK_SLACK         if set, the last mode gets only so many KiB more stack than stock GCC's build needs
# and leaves the right output of each mode in expected.MODE.  It may redefine these two, which get the
# flags of the build:
edit_objects() { :; } # before every link
link_another() { :; } # after the link of an optimised build

ARG=-fplugin-arg-pgolens
USE=(-fprofile-use -D_PROFILE_USE -fchecking=2)
GENERATE=(-fprofile-generate -D_PROFILE_GENERATE -fchecking=2)
EVERYTHING=("$ARG-force=calls" "$ARG-inline-cutoff=100" "$ARG-hot=100")
ALL_HOT=(--param hot-bb-count-ws-permille=1000 --param hot-bb-count-fraction=2000000000)
readonly least_stack=32 ample_stack=65536 # KiB
ulimit -c 0

# Compiles and links in two steps, since -fcompare-debug holds only with -c.
compile_and_link() {
  local source sources=()
  for source in "${SOURCES[@]}"; do
    if [[ $source == "$STOCK_UNIT" && $* == *-fprofile-use* ]]; then
      "$COMPILER" "${USE[@]}" "${FLAGS[@]}" -c "$source" || return
    else
      sources+=("$source")
    fi
  done
  "$COMPILER" "$@" -c "${sources[@]}" && edit_objects "$@" &&
    "$COMPILER" "$@" ./*.o "${LIBRARIES[@]}" -o prog &&
    if [[ $* == *-fprofile-use* ]]; then link_another "$@"; fi
}

# build LOG FLAG...  Limits are on CPU time, so that a busy machine fails nothing.
build() {
  rm -f prog ./*.o ./*.pgolens
  (
    ulimit -t 120
    compile_and_link "${@:2}" "${FLAGS[@]}"
  ) >"$1" 2>&1
}

# run MODE [CPU_SECONDS]: prints what the program does, and its status if that is not 0.
run() {
  (
    [ "$1" != training ] || export TRAINING=1
    [ -z "${QUIET:-}" ] || exec 3>/dev/null
    ulimit -t "${2:-20}" -s "${stack:-$ample_stack}"
    timeout 900 "${EMULATOR[@]}" ./prog </dev/null >&3 || echo "status $?"
  ) 3>&1 2>"errors.$1"
}

# The KiB of stack that ./prog needs in the last mode, to within 8.
needed_stack() {
  local low=$least_stack high=$ample_stack stack
  while ((high - low > 8)); do
    stack=$((high > 8 * low ? 2 * low : (low + high) / 2))
    if [[ $(run "${MODES[-1]}") == *status* ]]; then low=$stack; else high=$stack; fi
  done
  echo "$high"
}

# The symbols that ./prog binds as it is loaded, and not at their first call.
bound_at_load() { readelf -rW prog | awk '$3 ~ /GLOB_DAT$/ { print "[binds " $5 "]" }'; }

# What a build may have only if stock GCC's has it too, though perhaps at another place.
warnings() { [ ! -s "$1" ] || grep -o '\[-W[^]]*\]$' "$1" || true; }

blemishes() {
  if [[ ${FLAGS[*]} == *-fstack-protector* ]] && grep -q __stack_chk_fail ./*.o; then echo '[canary]'; fi
  [ -f bound-in-training ] || return 0
  bound_at_load | grep -vxFf bound-in-training || true
  if [[ ${FLAGS[*]} != *-flto* ]] && grep -qaE '\.pgolens\.[0-9]' prog; then echo '[alias]'; fi
}

# outcome NAME FLAG...: builds and runs, and prints what is wrong, one fault to a line.
outcome() {
  local mode modes=("${MODES[@]}") stack
  [[ $1 != *training ]] || modes=(training)
  if ! build "$1.log" "${@:2}"; then
    echo "no build"
    warnings "$1.log"
    return
  fi
  warnings "$1.log"
  blemishes
  for mode in "${modes[@]}"; do
    [ "$mode" != "${MODES[-1]}" ] || stack=${stack_limit:-}
    run "$mode" >"$1.$mode"
    [ "$(<"expected.$mode")" = "$(<"$1.$mode")" ] ||
      diff "expected.$mode" "$1.$mode" | sed -n "s/:.*//; s/^[<>]/$mode &/p" || true
  done
}

# What stock GCC gets wrong in the same step.  Its training must not add to the profile.
stock_outcome() {
  if [ "$1" = training ]; then
    GCOV_PREFIX=$PWD/stock outcome stock-training "${GENERATE[@]}"
  else
    outcome stock "${USE[@]}"
    # GCC's own warnings depend on what is hot, and the plugin makes more code hot.
    build stock-hot.log "${USE[@]}" "${ALL_HOT[@]}" || true
    warnings stock-hot.log
  fi
}

# Most programs fit the least stack and the slack.  For the others, ask what stock GCC's build needs.
fits_stack_of_stock() {
  mv prog ours
  build stock.log "${USE[@]}" || return
  stack_limit=$(($(needed_stack) + STACK_SLACK))
  echo "$stack_limit" >stack-limit
  mv ours prog
  [ "$(stack=$stack_limit run "${MODES[-1]}")" = "$(<"expected.${MODES[-1]}")" ]
}

# check FORM FLAG...: fails if the plugin has a fault that stock GCC has not.
check() {
  local dump
  outcome "$1" "-fplugin=$BUILD/pgolens.so" "${ARGUMENTS[@]/#/$ARG-}" "${@:2}" >faults
  for dump in ./*.pgolens; do
    [ ! -f "$dump" ] || sed -nEf "$HERE/changed-sites.sed" "$dump" >>sites
  done
  echo build >>tally
  if [[ -n $stack_limit && $(<faults) == *"${MODES[-1]} > status"* ]] && fits_stack_of_stock; then
    sed -i "/^${MODES[-1]} /d" faults
  fi
  [ -s faults ] || return 0
  stock_outcome "$1" >stock-faults
  if grep -vxFf stock-faults faults >own-faults; then
    echo "$1: $(sort -ru own-faults | head -n 3 | paste -s -d ,)" >verdict
    return 1
  fi
  if grep -qv '^\[' faults; then echo "shared $1: $(head -n 1 faults)" >>tally; fi
}

# GCC's second compile under -fcompare-debug looks for NAME.gk.gcda, and differs without it.
name_profiles_for_second_compile() {
  local profile
  for profile in *.gcda; do ln -s "$profile" "${profile%.gcda}.gk.gcda"; done
}

# Counts go to ./tally, and changed sites to ./sites.  A failure leaves its cause in ./verdict.
compare_forms() {
  local form forced stack_limit=''
  check training "${GENERATE[@]}" || return
  if [ ! -f prog ]; then
    echo unusable >tally
    return
  fi
  echo program >>tally
  bound_at_load >bound-in-training
  [[ ${FLAGS[*]} != *-fcompare-debug* ]] || name_profiles_for_second_compile
  [ -z "$STACK_SLACK" ] || stack_limit=$((least_stack + STACK_SLACK))
  for form in "${FORMS[@]}"; do
    forced=("$ARG-force=$form" "${EVERYTHING[@]}")
    [ "$form" != unforced ] || forced=()
    check "$form" "${USE[@]}" "$ARG-dump" "${forced[@]}" || return
    # With no hammock to decide, the other forms would be the same build again.
    [[ $(<sites) == *select* ]] || break
  done
}

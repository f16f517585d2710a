# Builds one program in every form, and compares each with stock GCC.
# shellcheck shell=bash
#
# The caller works in an empty folder, and sets:
#   COMPILER, SOURCES   what to build            FLAGS    for every compile and link
#   LIBRARIES           objects and libraries    EMULATOR what runs the program, if anything
#   MODES               the runs to compare: `training` has TRAINING in its environment
#   QUIET               if set, only the exit status counts
#   FORMS               which of `branch` and `unforced` to try after `select`
# and leaves the right output of each mode in expected.MODE.

ARG=-fplugin-arg-pgolens
PLUGIN=("-fplugin=$BUILD/pgolens.so" "$ARG-contexts" -fchecking=2)
EVERYTHING=("$ARG-force=calls" "$ARG-inline-cutoff=100" "$ARG-hot=100")
ulimit -c 0

# build LOG FLAG...: in two steps, since -fcompare-debug holds only with -c.
# Limits are on CPU time, so that a busy machine fails nothing.
build() {
  rm -f prog ./*.o ./*.pgolens
  (
    ulimit -t 120
    "$COMPILER" "${@:2}" "${FLAGS[@]}" -c "${SOURCES[@]}" &&
      "$COMPILER" "${@:2}" "${FLAGS[@]}" ./*.o "${LIBRARIES[@]}" -o prog
  ) >"$1" 2>&1
}

# run MODE [CPU_SECONDS]: prints what the program does, and its status if that is not 0.
run() {
  (
    [ "$1" != training ] || export TRAINING=1
    [ -z "${QUIET:-}" ] || exec 3>/dev/null
    ulimit -t "${2:-20}"
    timeout 600 "${EMULATOR[@]}" ./prog </dev/null >&3 || echo "status $?"
  ) 3>&1 2>"errors.$1"
}

# Stock GCC may have warned of the same thing at another place, so only the kinds are compared.
warnings_in() { grep -o '\[-W[^]]*\]$' "$1" | sort -u || true; }

# outcome NAME FLAG...: builds and runs, and prints what is wrong, one fault to a line.
outcome() {
  local mode modes=("${MODES[@]}")
  [[ $1 != *training ]] || modes=(training)
  if ! build "$1.log" "${@:2}"; then
    echo "no build"
    return
  fi
  warnings_in "$1.log"
  for mode in "${modes[@]}"; do
    run "$mode" >"$1.$mode"
    diff "expected.$mode" "$1.$mode" | grep '^[<>]' | cut -d : -f 1 | sed "s/^/$mode /" || true
  done
}

# What stock GCC gets wrong in the same step.  Its training must not add to the profile.
stock_outcome() {
  if [ "$1" = training ]; then
    GCOV_PREFIX=$PWD/stock outcome stock-training -fprofile-generate -D_PROFILE_GENERATE -fchecking=2
  else
    outcome stock -fprofile-use -D_PROFILE_USE -fchecking=2
  fi
}

# A line for each site whose code the last build changed.
changed_sites() {
  find . -maxdepth 1 -name '*.pgolens' -exec \
    sed -nE '/ action "(left|trimmed|aligned)"/d; s/^ decision "[a-z]+" action "([a-z]+)".*/site \1/p' {} +
}

# check FORM FLAG...: fails if the plugin has a fault that stock GCC has not.
check() {
  outcome "$1" "${PLUGIN[@]}" "${@:2}" | sort -u >faults
  changed_sites >>tally
  echo build >>tally
  [ -s faults ] || return 0
  stock_outcome "$1" | sort -u >stock-faults
  comm -23 faults stock-faults >own-faults
  if [ -s own-faults ]; then
    echo "$1: $(head -n 3 own-faults | paste -s -d ,)" >verdict
    return 1
  fi
  if grep -qv '^\[-W' faults; then echo "shared $1: $(head -n 1 faults)" >>tally; fi
}

# GCC's second compile under -fcompare-debug looks for NAME.gk.gcda, and differs without it.
name_profiles_for_second_compile() {
  local profile
  for profile in *.gcda; do ln -s "$profile" "${profile%.gcda}.gk.gcda"; done
}

# Counts go to ./tally.  A failure leaves its cause in ./verdict.
compare_forms() {
  local use=(-fprofile-use -D_PROFILE_USE "$ARG-dump")
  check training -fprofile-generate -D_PROFILE_GENERATE || return
  if grep -qx 'no build' faults; then
    echo unusable >tally
    return
  fi
  echo program >>tally
  [[ ${FLAGS[*]} != *-fcompare-debug* ]] || name_profiles_for_second_compile
  check select "${use[@]}" "$ARG-force=select" "${EVERYTHING[@]}" || return
  # With no hammock to decide, the other forms would be the same build again.
  grep -qx 'site select' tally || return 0
  [[ $FORMS != *branch* ]] || check branch "${use[@]}" "$ARG-force=branch" "${EVERYTHING[@]}" || return
  [[ $FORMS != *unforced* ]] || check unforced "${use[@]}"
}

# What the tests of build systems share.  They build examples/calc.
# shellcheck shell=bash disable=SC2034
TOP=$(dirname "$TESTSUITE")
export CC
# The make that runs the tests must not steer those that the tests run.
unset MAKEFLAGS MFLAGS MAKELEVEL CFLAGS CXXFLAGS CPPFLAGS LDFLAGS

# need COMMAND PACKAGE
need() { command -v "$1" >/dev/null || fail "$1 is missing: install the package $2, or run 'make deps'"; }

# copy_example NAME [FOLDER]
copy_example() { cp -rL "$TOP/examples/$1/." "${2:-.}"; }

# calculates PROGRAM: it prints what calc does without any profile.
calculates() { equal "$("$1" amxam 1000)" 3984316646; }

# targets FOLDER: the usual targets of the call in calc_run.  They lie in another unit, so only the
# summary can name them.
targets() {
  pgolens decisions --json --kind call --function calc_run "$1" |
    jq -r '[.decisions[].targets[] | select(.share > 0.05).name] | unique | join(" ")'
}

# objects FOLDER: a checksum of each.
objects() { (cd "$1" && find . -name '*.o' -exec sha256sum {} + | sort -k 2 | grep .); }

# configure_cmake SOURCE FOLDER MODE [OPTION...], with the package from the checkout.
configure_cmake() {
  cmake -S "$1" -B "$2" -DPGOLENS_MODE="$3" "${@:4}" -DCMAKE_C_FLAGS=-Werror \
    -Dpgolens_DIR="$TOP/cmake" -DPGOLENS_PLUGIN="$BUILD/pgolens.so" -DCMAKE_C_COMPILER_WORKS=1
}

build_cmake() {
  configure_cmake "$@"
  cmake --build "$2"
}

# Build tools compare times, so what follows must be later than what went before.
tick() { sleep 0.05; }

use_ccache() {
  need ccache ccache
  unset "${!CCACHE_@}"
  export CCACHE_DIR=$PWD/../ccache CCACHE_CONFIGPATH=/dev/null
}

# ccache_hits: since the last call.
ccache_hits() {
  ccache --print-stats | awk '/^(direct|preprocessed)_cache_hit/ { hits += $2 } END { print hits }'
  ccache --zero-stats >/dev/null
}

# main_job FLAG...: with those flags to load the plugin, and the `pgolens` that PATH gives.
main_job() {
  local work
  work=$(mktemp -d -p .)
  copy_example calc "$work"
  (
    cd "$work"
    "$CC" -O2 "$@" -fprofile-generate ./*.c -o calc
    ./calc amxam 10000
    "$CC" -O2 "$@" -fprofile-use "$ARG-dump" ./*.c -o calc
    calculates ./calc
    equal "$(targets .)" "add mix multiply"
    pgolens report .
    has calc_run pgolens-report.html
  )
}

# main_job_in ROOT: with a plain -fplugin=pgolens, as if ROOT were /.
main_job_in() {
  PATH=$1/usr/local/bin:$1/usr/bin:$PATH main_job -fplugin=pgolens \
    -B "$1$(realpath -s "$("$CC" -print-file-name=plugin)/..")/"
}

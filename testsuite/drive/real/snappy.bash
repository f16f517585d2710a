# CMake and C++, trained on its own benchmarks.
# shellcheck shell=bash disable=SC2016,SC2034
PACKAGE=snappy/bookworm APT='cmake libgtest-dev libgmock-dev libbenchmark-dev'
CONFIGURE='cmake -B out -DCMAKE_CXX_FLAGS="-O2 -DNDEBUG" -DBUILD_SHARED_LIBS=ON -DSNAPPY_ENABLE_RTTI=ON \
  -DSNAPPY_USE_BUNDLED_GTEST=OFF -DSNAPPY_USE_BUNDLED_BENCHMARK_LIB=OFF'
MAKE='cmake --build out -j "$JOBS"'
WORKLOAD='out/snappy_benchmark --benchmark_min_time=0.01'
CLEAN='cmake --build out --target clean'

run_tests() {
  { out/snappy_unittest || echo 'fail snappy_unittest'; } |
    sed -E 's/^\[ +OK \] ([^ ]*).*/pass \1/; s/^\[ +FAILED +\] ([^ ]*).*/fail \1/'
}

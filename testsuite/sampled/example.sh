# examples/sampled, from a new recording if perf can make one here.
cp "$TESTSUITE"/../examples/sampled/* .
build() {
  make -s CC="$CC" PLUGIN="$BUILD/pgolens.so" "$@"
  equal "$(./words 2)" 81922
  has 'Basic block .* feedback freq: +[0-9.]+ .* cnt: [1-9][0-9]+ at words.c' ./*.pgolens
  pgolens guesses --json . | holds '.guesses | length > 0'
  pgolens report -o report.html .
}
build SAMPLES=recorded.afdo

if command -v create_gcov && perf record -e cpu-clock --no-buildid-cache -o probe.data true; then
  make -s clean
  build
fi

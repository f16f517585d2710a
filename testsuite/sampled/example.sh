# examples/sampled, from a new recording if perf can make one here.
cp "$TESTSUITE"/../examples/sampled/* .
build() {
  make -s CC="$CC" PLUGIN="$BUILD/pgolens.so" "$@"
  equal "$(./words 2)" 81922
  has 'Basic block .* feedback freq: +[0-9.]+ .* cnt: [1-9][0-9]+ at words.c' ./*.pgolens
  pgolens report -o report.html .
}
build SAMPLES=recorded.afdo
# Only here: new samples differ from run to run, and may agree with every guess.
pgolens guesses --json . | holds '.guesses | length > 0'

if command -v create_gcov && perf record -e cpu-clock --no-buildid-cache -o probe.data true; then
  make -s clean
  build
fi

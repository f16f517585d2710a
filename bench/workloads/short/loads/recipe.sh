# loads.c says what runs; a case is the rounds of work in each load.
CASES="1000 10000 100000"

build() {
  # shellcheck disable=SC2086 # FLAGS holds several words
  $CC $FLAGS -fPIC -shared -x c "$HERE/../work.h" -o work.so
  LIBS=-ldl program "$HERE/loads.c"
}
train() { ./prog "$CASE"; }
run() { ./prog $((CASE + 1)); }

# threads.c says what runs; a case is the rounds of work in each thread.
CASES="1000 10000 100000"

build() {
  FLAGS="$FLAGS -pthread" program "$HERE/threads.c"
}
train() { ./prog "$CASE"; }
run() { ./prog $((CASE + 1)); }

# forks.c says what runs; a case is the rounds of work in each child.
CASES="1000 10000 100000"

build() {
  program "$HERE/forks.c"
}
train() { ./prog "$CASE"; }
run() { ./prog $((CASE + 1)); }

# LZ4's fast and high-compression coders, and its decoder.
PACKAGE=lz4

prepare() {
  cat "$SRC"/lib/*.[ch] >train.in
  cat "$SRC"/{programs,tests}/*.c "$SRC"/doc/*.md >run.in
}

build() {
  CPPFLAGS="-I$SRC/lib"
  program "$HERE/main.c" "$SRC"/lib/{lz4,lz4hc}.c
}

train() { ./prog "$DATA/train.in" 120; }
run() { ./prog "$DATA/run.in" 360; }

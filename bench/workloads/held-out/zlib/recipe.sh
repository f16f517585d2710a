# zlib compressing and decompressing text at levels 1 to 6.
PACKAGE=zlib/bookworm

prepare() {
  cat "$SRC"/*.c >train.in
  cat "$SRC"/{*.h,ChangeLog,examples/*.c} >run.in
}

build() {
  CPPFLAGS="-I$SRC"
  program "$HERE/main.c" "$SRC"/{adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
}

train() { ./prog "$DATA/train.in" 18; }
run() { ./prog "$DATA/run.in" 30; }

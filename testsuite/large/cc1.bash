# GCC 12's C compiler.  Its one test is to compile SQLite as the instrumented build did.
# shellcheck shell=bash

configure() {
  APT=tcl unpack sqlite3 "$WORK/sqlite"
  (cd ../sqlite && ./configure && make sqlite3.c && cc -E sqlite3.c -o ../sqlite3.i)
  mkdir -p ../source
  tar -xf "${GCC_TARBALL:-$(echo /usr/src/gcc-12/gcc-12*.tar.xz)}" -C ../source --strip-components=1 \
    --exclude='*/'{gcc/testsuite,libgo,libphobos,gcc/ada,gcc/po}
  ../source/configure --enable-languages=c --enable-checking=release --with-system-zlib \
    --disable-{bootstrap,multilib,lto,plugin,analyzer,nls} --without-{isl,zstd} \
    CFLAGS=-O1 CXXFLAGS=-O1 MAKEINFO=missing
  make -j "$JOBS" configure-gcc all-build-lib{iberty,cpp} all-lib{iberty,cpp,decnumber,backtrace}
}

# The generators and the libraries keep the plain compiler.
compile() {
  make -j "$JOBS" -C gcc cc1 CXXFLAGS=-O2 GENERATOR_CFLAGS=-O1 \
    COMPILER="$WRAPPED_CXX -fno-PIE" LINKER="$WRAPPED_CXX -no-pie"
}

compile_sqlite() { gcc/cc1 -quiet -fpreprocessed -O2 ../sqlite3.i -o "$1"; }

train() { compile_sqlite expected.s; }

clean() { find gcc -path gcc/build -prune -o -name '*.[oa]' -exec rm {} +; }

failures() { { compile_sqlite actual.s && cmp expected.s actual.s; } >&2 || echo sqlite3.c; }

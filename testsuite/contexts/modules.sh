# A shared object counts its own contexts, exports nothing new, and keeps calls that can be interposed.
. "$TESTSUITE/contexts/common.bash"
build() {
  "$CC" -O2 -fPIC -shared "$@" "$TESTSUITE/contexts/split/repeat.c" -o librepeat.so
  "$CC" -O2 "$@" "$TESTSUITE/contexts/split/main.c" -L. -lrepeat -Wl,-rpath,"$PWD" -o prog
}
exported() { nm -D --defined-only --format=just-symbols librepeat.so; }

build "$PLUGIN" -fprofile-generate
exported >without
build "$PLUGIN" "$CONTEXTS" -fprofile-generate
exported | cmp - without
./prog >trained
equal "$(calls_in 'twice repeat')" '1000 1000'
build "$PLUGIN" "$CONTEXTS" -fprofile-use "$ARG-dump"
./prog | cmp - trained
equal "$(cloned)" ''
pgolens decisions --kind context . | has 'can be interposed'

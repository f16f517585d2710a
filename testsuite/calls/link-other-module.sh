# A target that training found in another shared object gets no guard.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

"$CC" -O2 -fPIC "$PLUGIN" -fprofile-generate -c ./*.c
"$CC" -fprofile-generate -shared target.o -o libtarget.so
"$CC" -fprofile-generate main.o caller.o ./libtarget.so -o prog
./prog >trained
with_plugin -flto -fPIC "$ARG-force=calls" ./*.c
promotes 0
"$CC" "${LINK[@]}" -shared target.o -o libtarget.so
prints trained "${LINK[@]}" main.o caller.o ./libtarget.so

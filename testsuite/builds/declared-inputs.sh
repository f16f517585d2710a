# Under summary=, a compile touches only what its -MD rule names, and its folder leaves no trace.
# shellcheck source=testsuite/builds/common.bash
. "$TESTSUITE/builds/common.bash"
need strace strace
copy_example calc
"$CC" -O2 "$PLUGIN" -fprofile-generate -c main.c operations.c run.c
"$CC" -fprofile-generate ./*.o -o calc
./calc amxam 10000
pgolens summary -o calc.summary . >/dev/null
use=("$CC" -O2 -Werror -fprofile-use -c run.c)

mkdir ../other
cp run.c run.gcda calc.h ../other
for debug in -g0 -g; do
  "${use[@]}" $debug "-ffile-prefix-map=$PWD=." "$PLUGIN" "$ARG-summary=calc.summary"
  (cd ../other && "${use[@]}" $debug "-ffile-prefix-map=$PWD=." "$PLUGIN" \
    "$ARG-summary=$OLDPWD/calc.summary" "$ARG-summary-hash=any")
  cmp run.o ../other/run.o
done

strace -o /dev/null true || skip "strace cannot trace here"
# touched COMMAND...: the files that it opened or examined, but for the compiler's temporary one.
touched() {
  strace -f -z -o ../trace -e trace=%file,getdents64 "$@"
  lacks getdents ../trace
  grep -v execve ../trace | cut -s -d '"' -f 2 |
    sed "s|^$PWD/||; \|^$PWD\$|d; /^\.\?\$/d; /\/cc[[:alnum:]]\{6\}\.s\$/d" | sort -u
}
touched "${use[@]}" -MMD >../stock
touched "${use[@]}" -MMD "$PLUGIN" "$ARG-summary=calc.summary" >../ours
equal "$(grep -v ^/ ../ours | xargs)" "calc.h calc.summary run.c run.d run.gcda run.o"
equal "$(tr -s ' \\\n' '\n' <run.d | sort | xargs)" "calc.h calc.summary run.c run.gcda run.o:"
# The driver looks for its own plugin folder.
equal "$(comm -23 ../ours ../stock | grep ^/ | grep -v '/plugin$')" "$BUILD/pgolens.so"

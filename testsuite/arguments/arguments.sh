# A bad argument is an error that names it and says what is valid.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
echo 'int main(void) { return 0; }' >main.c
try() { "$CC" -c main.c "$PLUGIN" "${@/#/$ARG-}"; }
refused() {
  exits 1 try "$1"
  has "error: .*$ARG-${1%%=*}'.*$2" err
  lacks 'internal compiler' err
  [ ! -e main.o ] || fail "$1 left an object"
}

for value in =101 =-1 =abc = '' =99.99999 =1e1; do
  refused "hot$value" "from 0 to 100.*or gcc, not '${value#=}'"
done
for key in cold icp-cutoff select-cutoff inline-cutoff mispredict; do
  refused "$key=101" 'from 0 to 100'
  refused "$key" 'from 0 to 100'
done
for value in -1 33 2x 4294967297 ''; do refused "icp-targets=$value" 'whole number'; done
refused select=no 'on or off'
refused icp 'on or off'
refused select-model=fast 'basic or latency'
refused force=all 'select, branch or calls'
refused dump=off 'no value'
refused skip= 'a shell pattern'
refused root= 'a directory'
refused summary 'a file'
refused hott=99 'valid ones are hot, cold, '

exits 1 try hot=101 cold=101
equal "$(grep -c error: err)" 2

exits 0 try hot=0 hot=100 hot=gcc cold=99.9999 icp=off icp-targets=32 force=select force=calls
equal "$(cat out err)" ''
exits 0 try help
has '^ +icp-cutoff=PCT ' err
equal "$(cat out)" ''

"$CC" main.c "$PLUGIN" -fprofile-generate -o prog && ./prog
for key in root summary; do
  exits 1 "$CC" main.c "$PLUGIN" -fprofile-use "$ARG-$key=absent" -o prog
  has "error: .*$ARG-$key'.*'absent'" err
done

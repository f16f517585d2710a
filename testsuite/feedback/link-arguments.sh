# A switch on the link line overrides the object's; a cutoff there is refused, once, if it differs.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
cp "$TESTSUITE"/programs/{coin,toss_main}.c .
"$CC" -O2 -c coin.c toss_main.c "$PLUGIN" -fprofile-generate
"$CC" coin.o toss_main.o -fprofile-generate -o prog
./prog >trained
"$CC" -O2 -flto -c coin.c toss_main.c "$PLUGIN" -fprofile-use "$ARG-select-cutoff=99.99" "$ARG-dump"
link() {
  rm -f prog.*.pgolens
  exits 0 "$CC" -O2 -flto=2 -flto-partition=max -Werror "$PLUGIN" "${@/#/$ARG-}" coin.o toss_main.o -o prog
  ./prog | cmp - trained
}
decided() { pgolens decisions --json --kind select . | jq '[.decisions[] | select(.action != "left")] | length'; }

link select-cutoff=99.99 inline-cutoff=99
equal "$(cat err)" ''
at_most 1 "$(decided)"
link select-cutoff=0
equal "$(count_of 'select-cutoff=0. is ignored at the link' err)" 1
at_most 1 "$(decided)"
link select=off
equal "$(decided)" 0

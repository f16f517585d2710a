# What tune says, and what it leaves in the tree.
# shellcheck shell=bash disable=SC2016 source=testsuite/tune/common.bash
. "$TESTSUITE/tune/common.bash"
# A second file, behind a link, with a mode and a name that must survive.
touch 'li b.1' && chmod 750 'li b.1' && ln -s 'li b.1' 'li b'
# Only two arguments change this program, which keeps the test short.
build='echo "$PGOLENS_FLAGS" | grep -oE "hot=0|icp=off|hot=99\b( |$)" | tr -d " " >prog; cat prog >"li b"'

tune 0 "$build" 'cmp prog "li b" && test -x "li b" && echo noise &&
  awk "BEGIN { t = 2 } /icp=off|hot=99/ { t /= 2 } END { printf \"%g s\r\n\n\", t }" prog' 'li b'
has '^The best, hot=99 icp=off, took 0.250 of the defaults' out
equal "$(tail -n 1 out)" "$ARG-hot=99 $ARG-icp=off"
has '^pgolens: \[[0-9]+ of 32400 s] icp=off: kept, at 0.500 ' err
has 'confirming against the defaults' err
equal "$(xargs <prog)" 'hot=99 icp=off'
equal "$(stat -c %F 'li b') $(stat -c %a 'li b.1')" 'symbolic link 750'

tune 0 "$build" 'if [ -s prog ]; then echo 3; else echo 2; fi'
has 'no better than the defaults' out
lacks fplugin-arg out
equal "$(cat prog 'li b')" ''
equal "$(echo *)" 'err li b li b.1 out prog'

# A gain that is gone in the fresh run.
tune 0 "$build" 'if grep -q icp prog && ! grep -q confirming err; then echo 1; else echo 2; fi' --json
holds '(.faster | not) and .flags == "" and .confirmation.arguments == ["icp=off"]' <out
equal "$(cat prog)" ''

# Under -flto, public and static targets of another unit are inlined, and the record says so.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

train_units -flto
with_plugin -flto ./*.c
for partitions in one max; do
  "$CC" -O2 -flto -flto-partition=$partitions -fchecking=2 -Werror "$PLUGIN" ./*.o -o prog
  ./prog | cmp - trained
  instructions drive | has 0x1111
  instructions drive | has 0x2222
  nm prog | lacks ' [wU] .*pgolens'
done
pgolens decisions --json . |
  holds '[.decisions[] | select(.kind == "call")] | length == 1 and
    (.[0].targets | map(.outcome)) == ["inlined", "inlined"]'

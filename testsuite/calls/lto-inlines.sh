# Under -flto, public and static targets of another unit are inlined, and the record says so.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

train_units -flto
with_plugin -flto ./*.c
for partitions in one max; do
  "$CC" -O2 -flto -flto-partition=$partitions -fchecking=2 -Werror "$PLUGIN" ./*.o -o prog
  ./prog | cmp - trained
  has_both_inlined prog
  nm prog | lacks pgolens
done
pgolens decisions --json . |
  holds '[.decisions[] | select(.kind == "call")] | length == 1 and
    (.[0].targets | map(.outcome)) == ["inlined", "inlined"]'

# A target that is reached by an alias keeps its attributes, and its own name is its only one.
# shellcheck disable=SC2119 source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

sed -i -E 's/^(static )?long (step|stride)/__attribute__((noipa)) &/' target.c
sed -i 's/value = target(value) & 0xffffff;/target(value);/' caller.c
prepare
for partitions in one max; do
  "$CC" "${LINK[@]}" -flto-partition=$partitions ./*.o -o prog
  ./prog | cmp - trained
  instructions drive | has '(call|bl)\s.*<step>'
  instructions drive | has '(call|bl)\s.*<stride(\.lto_priv\.[0-9]+)?>'
  nm prog | lacks pgolens
done

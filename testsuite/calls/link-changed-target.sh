# After training, the target is renamed, removed, given another type or made a variable.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

LINKERS=(bfd)
prepare -fpie
cp target.c target.kept
sed -i '/^operation step;/d' split.h

# changed SCRIPT: edits target.c, and rebuilds it alone with the old profile.
changed() {
  sed "$1" target.kept >target.c
  with_plugin -flto -w target.c
  expect -w ./*.c
  prints expected "${LINK[@]}" -w ./*.o
}
changed 's/step/renamed/'
changed '/^long step/,/^}/d; s/{step,/{stride,/'
changed 's/^long step(long value)/double step(double value)/; s/{step,/{stride,/'
changed '/^long step/,/^}/c long step = 7;
s/{step,/{stride,/'
changed '/^long step/,/^}/c _Thread_local long step = 7;
s/{step,/{stride,/'
changed 's/0x1111/0x3333/; s/stride/swapped/; s/step/stride/; s/swapped/step/'

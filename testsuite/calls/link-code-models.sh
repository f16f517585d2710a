# Public and static targets of another unit are inlined, in every kind of executable.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

for model in '-fno-pie -no-pie' '-fPIC -pie -fno-plt'; do
  read -ra flags <<<"$model"
  prepare "${flags[@]}"
  prints trained "${LINK[@]}" "${flags[@]}" ./*.o
  for linker in "${LINKERS[@]}"; do has_both_inlined "prog.$linker"; done
  without_plugin "${flags[@]}" target.c
  prints trained "${LINK[@]}" "${flags[@]}" ./*.o
  rm ./*.pgolens
done

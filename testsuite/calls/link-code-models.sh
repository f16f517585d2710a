# Public and static targets of another unit are called directly, in every kind of executable.
# shellcheck source=testsuite/calls/links.bash
. "$TESTSUITE/calls/links.bash"

for model in '-fno-pie -no-pie' '-fpie -pie' '-fPIC -pie' '-fPIC -fvisibility=hidden -fno-plt'; do
  read -ra flags <<<"$model"
  prepare "${flags[@]}"
  prints trained "${flags[@]}" ./*.o
  for linker in "${LINKERS[@]}"; do calls_directly "prog.$linker" step stride; done
  without_plugin "${flags[@]}" target.c
  prints trained "${flags[@]}" ./*.o
done

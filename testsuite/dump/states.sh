# The dump says why a function has no rows.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
for source in shapes.cc shapes.c; do
  rm -f ./*.gcda ./*.pgolens
  use_program $source
  train
  for training in -fprofile-partial-training -fno-profile-partial-training; do
    optimise $training
    section unused | has '^ function [0-9]+ never ran'
    section unused | lacks 'Basic block'
    section main | has '^ function [0-9]+ ran'
  done
done

sed -i 's/^    sink = \*pointer;/if (*pointer == 77777) puts("new"); &/' shapes.c
echo 'void added(void) { sink++; }' >>shapes.c
for training in -fprofile-partial-training -fno-profile-partial-training; do
  optimise $training "$ARG-stale=drop"
  section guarded | has '^ function [0-9]+ did not match its profile'
  section guarded | lacks 'Basic block'
  section added | has '^ function [0-9]+ is missing from the profile'
  section nest | has 'cnt: 12000 '
done

rm ./*.gcda
optimise -Wno-missing-profile
has '^ profile .* absent' ./*.pgolens
lacks 'Basic block|^ decision' ./*.pgolens

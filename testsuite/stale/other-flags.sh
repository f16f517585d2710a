# A profile serves a build with other flags than training's, whose blocks differ.
# shellcheck shell=bash source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
for name in skewed call-traps-cxx; do
  mkdir $name && cd $name || exit
  use_case $name
  train
  for flags in -O3 -Os '-O1 -fno-inline' -O0; do
    # shellcheck disable=SC2086
    optimise $flags -Werror
    section main | has '^ function [0-9]+ ran'
  done
  has 'inferred with' ./*.pgolens
  cd ..
done

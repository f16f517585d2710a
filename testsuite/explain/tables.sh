# Tables give paths from the project's folder, and C++ names that keep their method and differ.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

mkdir -p project/src project/build/objects elsewhere
cp "$TESTSUITE/report/program/tally.cc" project/src
for source in "$PWD/project/src/tally.cc" ../../src/tally.cc; do
  cd project/build/objects || exit
  rm -f ./*
  # shellcheck disable=SC2034
  SOURCES=("$source")
  train
  optimise
  cd ../../../elsewhere || exit
  pgolens guesses --by function ../project/build >table
  has '  src/tally.cc:5 +[a-z_]+<...>::add \[unsigned\]$' table
  has '  src/tally.cc:5 +[a-z_]+<...>::add \[int\]$' table
  pgolens guesses ../project | has '  src/tally.cc:7 .* too few trips'
  pgolens decisions --file src/tally --action select ../project | has '  src/tally.cc:27 +toss$'
  cd ..
done

# What the tests of edited sources share: program.c, trained here and packed as app.pgo.
# shellcheck shell=bash disable=SC2034
# shellcheck source=testsuite/plugin.bash
. "$TESTSUITE/plugin.bash"
restore() { cp "$TESTSUITE/stale/program.c" .; }
restore
SOURCES=(program.c)
train
pgolens pack -o app.pgo .
PACK=$ARG-profile=app.pgo

# quietly [FLAG...]: it builds, prints what it did in training, and the compiler says nothing.
quietly() {
  rm -f ./*.pgolens
  optimise -Wall -Werror "$@" 2>err
  equal "$(cat err)" ''
}

# insert MARK TEXT: puts TEXT in the place of the comment "MARK starts".
insert() { sed -i "s|/\\* $1 starts \\*/|$2|" program.c; }

counts() { section "$1" | sed -n 's/^ Basic block .* cnt: \([0-9]*\) .*/\1/p' | sort -n | uniq | xargs; }

# share exact|inferred|lost: of the unit's execution, in whole percent.
share() { cat ./*.pgolens | sed -n "s/^ execution.* $1 \\([0-9]*\\).*/\\1/p"; }

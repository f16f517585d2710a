# Where the report goes, and where it finds the source.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

mkdir tree
cd tree || exit
use_case bad-guesses
train
optimise
cd ..
marker='a fair coin'

pgolens report -o first.html tree
has "$marker" first.html
pgolens report -o - tree | cmp - first.html
pgolens report --no-source -o - tree | lacks "$marker"

mv tree moved
pgolens report -o - moved | has "$marker"
touch -d tomorrow moved/main.c
pgolens report -o - moved | has 'The source is newer than the dump'

ln -s first.html link.html
pgolens report --no-source -o link.html moved
[ -L link.html ]
lacks "$marker" first.html

pgolens report -o /dev/stdout moved | tail -n 1 | has '^</html>$'

exits 2 pgolens report -o absent/report.html moved
has 'cannot write absent/report.html: No such file' err

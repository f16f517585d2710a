# CRLF changes nothing.  A damaged dump is named, and the rest are still read.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

use_case bad-guesses
train
optimise
dump=$(echo ./*.pgolens)
pgolens guesses --json . >clean.json

mkdir windows
{
  printf '\xef\xbb\xbf'
  sed 's/$/\r/' "$dump"
} >windows/main.c.pgolens
pgolens guesses --json windows | cmp - clean.json
rm -r windows

head -c 2000 "$dump" >cut.pgolens
sed 's/cnt: 2002000/cnt: 2002001/' "$dump" >edited.pgolens
sed '1s/version 1/version 99/' "$dump" >newer.pgolens
: >empty.pgolens
cp prog binary.pgolens
echo ';; Function f (f, funcdef_no=0)' >cut.c.069i.profile
ln -s nowhere dangling.pgolens

exits 0 pgolens guesses --json .
cmp out clean.json
has 'cut.pgolens: .*cut short' err
has 'edited.pgolens: .*checksum' err
has 'newer.pgolens: .*version 99' err
has 'empty.pgolens: .*empty' err
has 'binary.pgolens: .*not a pgolens dump' err
has 'cut.c.069i.profile: .*cut short' err
has 'dangling.pgolens: ' err

exits 0 pgolens decisions .
has 'edited.pgolens: .*checksum' err
exits 0 pgolens report .
has '"file":"./edited.pgolens"[^}]*checksum' pgolens-report.html

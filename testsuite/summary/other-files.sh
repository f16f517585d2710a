# summary names a file that is not a profile, and writes through an output that is not a file.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
trained
pgolens summary -o app.summary . >/dev/null
tar cf profile.tar ./*.gcda
gzip -k profile.tar
for pair in 'app.summary is a summary for' 'profile.tar is a tar archive: unpack' \
  'profile.tar.gz is a gzip archive: unpack' 'prog is a program'; do
  exits 2 pgolens summary "${pair%% *}"
  has "$pair" err
done

mkfifo pipe
cat pipe >received &
pgolens summary -o pipe . >/dev/null
wait
[ -p pipe ]
cmp received app.summary

# Two workspaces' runs are added up, although their files have other names and other idents.
# shellcheck shell=bash source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"
for runner in one two; do
  mkdir $runner && copy_program $runner
  (cd $runner && "$CC" -O2 "$PLUGIN" "-fprofile-generate=$PWD/profile" "$PWD"/{main,ops}.c -o prog && ./prog)
done
pgolens merge --json -o all one/profile two/profile | holds '.files_read == 4 and .files_written == 2'
pgolens merge -o doubled one/profile:2
diff <(arcs all/*main.gcda) <(arcs doubled/*main.gcda)
pgolens diff --json all doubled | holds '.overlap == 1 and .calls == []'

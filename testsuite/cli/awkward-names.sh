# Paths and source with spaces, accents, markup or control characters stay text.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

use_case bad-guesses
folder='café <!--<script>x</script> "q"'
name=$'a\e[31m\xff.c'
mkdir -p "$folder"
{
  cat main.c
  echo '// </script><script>document.title = "broken"</script> @DATA@ @SCRIPT@'
} | sed 's/$/\r/' >"$folder/$name"
# shellcheck disable=SC2034
SOURCES=("$folder/$name")
train -I.
optimise -I.

pgolens guesses . >table
grep -qF "$folder/a\\x1b[31m\\xff.c:8" table
lacks $'\e' table
# shellcheck disable=SC2016
pgolens guesses --json . | holds --arg folder "$folder" \
  '.guesses[0].file == $folder + "/a\u001b[31m\\xff.c"'

pgolens report -o 'my report.html' .
in_browser 'my report.html' <<'END'
expect(await inPage(() => document.title), "test: pgolens report");
expect((await texts("script")).length, 2);
await click("#worst-guesses li a");
await reload();
expect((await texts("#source h3"))[0].startsWith('café <!--<script>x</script> "q"/a'));
expect((await texts(".listing .code")).filter((line) => line.includes("broken")).length, 1);
expect(await texts(".listing .chosen .code"), ["    for (int i = 0; i < many; i++) /* wrong guess */"]);
END

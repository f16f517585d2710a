# At 100,000 blocks the page draws no more than at a few hundred.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

awk -v blocks=100000 -v size=100 -f "$TESTSUITE/report/large-dump.awk" >large.c.069i.profile
pgolens report .
in_browser pgolens-report.html <<'END'
expect(await texts("#function-table [role=status]"), ["15 of 1,000"]);
expect(await inPage(() => all("*").length < 6000));
expect(await inPage(() => all("polyline").every((line) => line.points.length < 2000)));
await click("#function-table button", "Show more");
expect((await texts("#function-table tbody tr")).length, 115);
await type("#function-table input", "f999");
await click("#function-table a", "file49.c:1902");
expect(await texts("#explorer-title"), ["f999"]);
END

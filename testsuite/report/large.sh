# At 100,000 blocks the page draws no more than at a few hundred.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

awk -v blocks=100000 -v size=100 -f "$TESTSUITE/report/large-dump.awk" >large.c.069i.profile
pgolens report .
in_browser pgolens-report.html <<'END'
expect(texts("#function-table [role=status]"), ["15 of 1,000"]);
expect(all("*").length < 6000, true);
expect(all("polyline").every((line) => line.points.length < 2000), true);
press("#function-table button", "Show more");
expect(all("#function-table tbody tr").length, 115);
type("#function-table input", "f999");
press("#function-table a", "file49.c:1902");
expect(texts("#explorer-title"), ["f999"]);
END

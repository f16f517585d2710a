# The report of a build with a missing and a stale profile says so at the top, and leads to the line.
# shellcheck shell=bash disable=SC2119
# shellcheck source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"
# shellcheck source=testsuite/profiles/common.bash
. "$TESTSUITE/profiles/common.bash"

copy_program
echo 'unsigned spare(unsigned x) { return x / 7; }' | tee spare.c | sed s/spare/extra/ >extra.c
# shellcheck disable=SC2034
SOURCES=(main.c ops.c spare.c)
train
sed -i 's/return ~x;/if (x == 5) return churn(x, 3); return ~x;/' ops.c
compile "${USE[@]}" extra.c -w
pgolens report .
inferred=$(pgolens check --min-used 95 . | sed -n 's/.* \([0-9.]*%\) inferred.*/\1/p')

in_browser pgolens-report.html <<END
expect(await texts("#soundness .verdict"), ["Mostly: 2 problems"]);
expect((await texts("#soundness .shares span")).slice(1), ["$inferred inferred", "0% lost"]);
expect(/3 of 4 units found their profile. Training never reached/.test(await texts("#soundness")));
await click("#soundness a", "All findings");
expect(await onScreen("#profile tbody tr"));
expect(await texts("#profile td[data-title=Finding]"), ["stale problem", "no-profile problem", "untrained remark"]);
expect(await texts("#profile td[data-title=Place]"), ["ops.c:3", "extra.c", "spare.c"]);
expect((await texts("#profile td[data-title=Share]"))[0], "$inferred");
await type("#profile input", "edited");
await click("#profile tbody a");
await reload();
expect(await texts("#explorer-title"), ["flip"]);
expect((await texts(".chosen .code"))[0], "unsigned flip(unsigned x)");
expect(/changed since training.*inferred/.test(await texts("#function-detail")));
END

# The page shows the findings, and its tables, links and themes work.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

use_case bad-guesses
train
optimise
cp "$TESTSUITE/cli/recorded/shapes.cc.pgolens" .
equal "$(pgolens report .)" pgolens-report.html

in_browser pgolens-report.html <<'END'
expect(await texts("#findings h2"), ["Is the profile sound?", "What did pgolens change?", "What does GCC guess wrong?"]);
for (const card of ["#soundness", "#changes", "#worst-guesses"]) expect(await onScreen(`${card} .verdict`));
expect(await inPage(() => performance.getEntriesByType("resource")), []);

// A wrong guess says which way it was wrong, and whether the work in question ever ran.
const worst = await texts("#worst-guesses li");
expect(/main.c:8 in guessedThe loop runs longer than guessed: 1,000 trips, not 8.1 .loop exit..GCC overlooks 6/.test(worst[0]));
expect(/main.c:10 .* runs shorter .* expects work that never ran/.test(worst[1]));
await type("#causes input", "main.c:12");
expect(await texts("#causes td[data-title='In truth']"), ["goes to line 13 more often"]);
await type("#causes input", "main.c");
await click("#causes th button", "Measured");
const units = (await texts("#causes td[data-title=Measured]")).map((text) => (text.endsWith("%") ? "%" : "t"));
expect(/^%+t+$/.test(units.join("")));

expect((await texts("#cumulative .curve")).length, 2);
expect((await texts("#percentiles .label")).some((label) => label.includes("icp-cutoff")));

const counts = () => texts("#decision-table tbody td:first-child");
await type("#decision-table input", "DISPATCH events");
expect(await counts(), ["5,000", "200", "30"]);
expect(await texts("#decision-table img, #decision-table b"), []);
await click("#decision-table th button", "Count");
await click("#decision-table th button", "Count");
expect(await counts(), ["30", "200", "5,000"]);
expect(await texts('#decision-table [aria-sort="ascending"]'), ["Count"]);
await type("#decision-table input", "cmov");
expect(await counts(), ["600,000"]);
await type("#decision-table input", "Box<int>");
expect(await counts(), ["1,000,000"]);

await click("#decision-table a", "shapes.cc:12");
expect(await texts("#source .hint b"), ["The source file was not found when the report was made."]);
await click("#worst-guesses a", "main.c:10");
expect(await inPage(() => document.activeElement.textContent), "guessed");
expect((await texts(".listing .chosen td")).slice(0, 2), ["10", "2,000"]);
expect(await texts("#loop-nest tbody td:nth-child(4)"), ["1,000", "0"]);
await open((await address()).replace("main.c", "gone.c"));
expect(/^This report has no file .*gone.c.$/.test(await texts("#source")));

const looks = () => inPage(() => {
  const canvas = find("#scatter canvas");
  const { data: pixels } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return [getComputedStyle(document.body).backgroundColor, pixels.reduce((sum, value) => sum + value, 0)];
});
const light = await looks();
await click("#theme");
const dark = await looks();
expect(dark.map((look, index) => look === light[index]), [false, false]);
await reload();
expect(await looks(), dark);
END

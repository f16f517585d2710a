# The page shows the findings, and its tables, links and themes work.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

use_case bad-guesses
train
optimise
cp "$TESTSUITE/cli/recorded/shapes.cc.pgolens" .
equal "$(pgolens report .)" pgolens-report.html

in_browser pgolens-report.html <<'END'
expect(texts("#worst-guesses li a")[0], "main.c:8");
expect(texts("#worst-guesses li div")[0].endsWith("8.1 trips (loop exit); it made 1,000."), true);
expect(performance.getEntriesByType("resource"), []);

const [canvas] = all("#scatter canvas");
const ink = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data
  .reduce((sum, value) => sum + value, 0);
expect(ink() > 0, true);
expect(all("#cumulative .curve").length, 2);
expect(texts("#percentiles .label").some((label) => label.includes("icp-cutoff")), true);

const counts = () => texts("#decision-table tbody td:first-child");
type("#decision-table input", "DISPATCH events");
expect(counts(), ["5,000", "200", "30"]);
expect(all("#decision-table img, #decision-table b"), []);
press("#decision-table th button", "Count");
press("#decision-table th button", "Count");
expect(counts(), ["30", "200", "5,000"]);
expect(texts('#decision-table [aria-sort="ascending"]'), ["Count"]);
type("#decision-table input", "Box<int>");
expect(counts(), ["1,000,000"]);

press("#decision-table a", "shapes.cc:12");
expect(texts("#source .hint b"), ["The source file was not found when the report was made."]);
press("#causes a", "main.c:10");
expect(document.activeElement.textContent, "guessed");
expect(texts(".listing .chosen td").slice(0, 2), ["10", "2,000"]);
expect(texts("#loop-nest tbody td:nth-child(4)"), ["1,000", "0"]);
expect(all("a:not([href]), [tabindex]:not([tabindex='0'], h2)"), []);

expect(shortened("std::map<int, std::pair<int, int> >::operator<(A<int> const&) const", 40),
  "std::map<…>::operator<(…) const");

const looks = () => [getComputedStyle(document.body).backgroundColor, ink()];
const before = looks();
press("header button", "Light or dark");
expect(looks().map((look, index) => look === before[index]), [false, false]);
END

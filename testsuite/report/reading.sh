# A new reader's way through the report of a C++ program: addresses, Back, instances, search, a
# narrow window and the dots.
# shellcheck shell=bash source=testsuite/cli/common.bash
. "$TESTSUITE/cli/common.bash"

mkdir -p workload/src workload/build
cp "$TESTSUITE/report/program/tally.cc" workload/src
cd workload/build || exit
# shellcheck disable=SC2034
SOURCES=("$(dirname "$PWD")/src/tally.cc")
train
# So that the first rows of the table include some that changed nothing.
optimise "$ARG-order=off"
pgolens report .

in_browser pgolens-report.html <<'END'
const chosenLine = async () => (await texts(".chosen .code"))[0];
const focus = () => inPage(() => [document.activeElement.closest("section").id, document.activeElement.textContent]);
const position = () => inPage(() => Math.round(scrollY));

// "Conditional move" and "cmov" find the converted branches alone, as does the tally at the top.
for (const words of ["conditional move", "cmov"]) {
  await type("#decision-table input", words);
  expect(await texts("#decision-table td[data-title=Place]"), ["src/tally.cc:27"]);
}
await click("#changes a", "select");
expect(await texts("#decision-table td[data-title=Place]"), ["src/tally.cc:27"]);
expect(await onScreen("#decision-table tbody tr"));

// A place has an address, which survives a reload, a new visit and a Ctrl-click.
const inNewTab = await controlClick("#decision-table tbody a");
await click("#decision-table tbody a");
expect(await address(), inNewTab);
for (const again of [reload, () => open(inNewTab)]) {
  await again();
  expect((await chosenLine()).endsWith("/* coin */"));
  expect(await onScreen(".chosen td"));
  expect(await onScreen(".picked", "select, select"));
}

// What changed code comes first, and the terms are explained.
const changed = await inPage(() => all("#decision-table td[data-title=Action] span").map((action) => +action.matches(".good")));
expect(/^1+0+$/.test(changed.join("")));
const terms = await texts("#terms dt");
expect(["left (action)", "phis", "percentile"].filter((term) => !terms.includes(term)), []);

// A search gives the rows that show its words.
await type("#function-table input", "load");
expect(await texts("#function-table td[data-title=Function]"), ["load_word", "load_byte"]);
await type("#decision-table input", "too rare");
expect((await texts("#decision-table tbody tr")).map((row) => /load_byte: left, .*too rare/.test(row)), [true]);

// An instance of a template has its own name, counts and notes.
await type("#function-table input", "::add");
const instances = await texts("#function-table td[data-title=Function]");
expect(instances.map((name) => name.replace(/.*::/, "")), ["add [unsigned]", "add [int]"]);
const loopOfInstance = async () => {
  await click("#loop-nest a");
  expect((await chosenLine()).endsWith("/* trips */"));
  const guesses = (await texts(".chosen + tr .note")).filter((note) => note.includes("trips"));
  return [(await texts(".chosen .heat"))[0], guesses.map((note) => note.match(/[\d.]+ trips/)[0])];
};
await reach("#function-table tbody a");
const inTable = await position();
await click("#function-table tbody a");
expect(await loopOfInstance(), ["60,200", ["300 trips"]]);

// Back undoes one link at a time, and gives the focus back.
await back();
expect((await chosenLine()).includes("void add("));
expect(await focus(), ["explorer", "line 7"]);
await back();
expect([await position(), await focus()], [inTable, ["functions", "src/tally.cc:5"]]);
await click("#function-table tbody tr:nth-child(2) a");
expect(await loopOfInstance(), ["4,000", ["1.0 trips"]]);

// On a line with many decisions, the one that was clicked is shown, and the rest unfold.
for (const callee of ["stir<1>", "stir<8>"]) {
  await type("#decision-table input", `inlined ${callee}`);
  await click("#decision-table tbody a");
  expect(await onScreen(".picked", `inline, inlined ${callee}`));
}
await click(".chosen + tr summary", "and 3 more");
expect(await inPage(() => all(".chosen + tr div.note").filter((note) => note.checkVisibility()).length), 8);

// Each dot names its function, and leads to a line with the same figures.
const seen = new Set();
await reach("#scatter canvas");
const dots = await inPage(() => {
  const canvas = find("#scatter canvas");
  const { left, top, width } = canvas.getBoundingClientRect();
  const { data: pixels } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const [scale, points] = [width / canvas.width, []];
  for (let pixel = 0; pixel < pixels.length / 4; pixel++) {
    if (!pixels[4 * pixel + 3]) continue;
    const [x, y] = [left + (pixel % canvas.width) * scale, top + (pixel / canvas.width) * scale];
    if (points.every((point) => Math.hypot(point[0] - x, point[1] - y) > 6)) points.push([x, y]);
  }
  return points;
});
for (const dot of dots) {
  await hover(dot);
  const [tip] = await texts(".tooltip");
  if (seen.has(tip)) continue;
  seen.add(tip);
  await clickAt(dot);
  const [line, count, guessed, measured] = await texts(".chosen td");
  const [name] = await texts("#explorer-title");
  expect(tip, `${name} at src/tally.cc:${line}count ${count}, guessed ${guessed}, measured ${measured}`);
  await back();
}
expect(seen.size >= 8);

// In a narrow window, a guess leads to its line, and a decision shows its reason.
await resize(700, 600);
await click("#worst-guesses li a");
expect([await onScreen(".chosen td"), await onScreen(".picked")], [true, true]);
await type("#decision-table input", "cmov");
await reach("#decision-table tbody td");
expect(await onScreen("#decision-table td[data-title=Reason]"));
expect(await inPage(() => document.documentElement.scrollWidth <= innerWidth));
END

// One function's loop nest, beside its annotated source.

const LINES_AROUND = 150;
const MORE_LINES = 1000;
const SLIGHT_SHARE = 0.001;

// A clone, such as f.isra.0, has the counts of its original.
const functionKey = (site) => `${site.dump} ${site.symbol.replace(/(\.(isra|constprop|part)\.\d+)+$/, "")}`;
const functionsByKey = new Map(data.functions.map((owner) => [functionKey(owner), owner]));

// For each line of a file: its busiest block, the count of that line in all functions, and notes.
function annotate(source) {
  const lines = new Map();
  const at = (line) => lines.get(line) ?? lines.set(line, { count: 0, notes: [] }).get(line);
  for (const owner of data.functions) {
    const counts = new Map();
    // A block with no place of its own has its function's.
    const spansLines = owner.blocks.some((block) => block.line !== owner.line);
    for (const block of owner.blocks) {
      if (block.source !== source || !block.line) continue;
      if (spansLines && block.line === owner.line) continue;
      const line = at(block.line);
      if (!line.block || block.count > line.block.count) line.block = block;
      counts.set(line, Math.max(counts.get(line) ?? 0, block.count));
    }
    for (const [line, count] of counts) line.count += count;
  }
  for (const guess of data.guesses.rows.filter((guess) => guess.source === source)) {
    at(guess.line).notes.push([guess.misplaced < SLIGHT_SHARE ? "hint" : "under", guessSentence(guess)]);
  }
  for (const decision of data.decisions.rows.filter((decision) => decision.source === source)) {
    at(decision.line).notes.push([decision.action === "left" ? "hint" : "good", decisionSentence(decision)]);
  }
  return lines;
}

function loadFile(source) {
  const file = data.files[source];
  file.annotations ??= annotate(source);
  file.lines ??= file.text?.replace(/^\ufeff/, "").split(/\r\n|\r|\n/) ?? [];
  return file;
}

function lineRows(file, number, chosen) {
  const MOST_NOTES = 4;
  const { block, count, notes = [] } = file.annotations.get(number) ?? {};
  const heat = block ? Math.log1p(count) / Math.log1p(data.curve.points[0][1]) : 0;
  const figure = (text) => html("td", { class: "number" }, text);
  const row = html("tr", { class: chosen ? "chosen" : "" },
    figure(number),
    html("td", { class: "number heat", style: `--heat: ${Math.min(heat, 1) ** 2}` }, block && countText(count)),
    figure(block && frequencyText(block.guessed)),
    figure(block && frequencyText(block.measured)),
    html("td", { class: "code" }, file.lines[number - 1]));
  const shown = notes.slice(0, MOST_NOTES);
  if (notes.length > MOST_NOTES) shown.push(["hint", `and ${notes.length - MOST_NOTES} more`]);
  return [row, ...shown.map(([style, text]) =>
    html("tr", { class: "annotation" }, html("td", { colspan: 4 }),
      html("td", {}, html("p", { class: style }, text))))];
}

// Draws the lines around CHOSEN, and scrolls to ANCHOR.  Without the text, only annotated lines.
function showSource(source, chosen, before = LINES_AROUND, after = LINES_AROUND, anchor = chosen) {
  const file = loadFile(source);
  const numbers = file.lines.length
    ? file.lines.map((_, index) => index + 1)
    : [...file.annotations.keys()].filter(Boolean).sort((a, b) => a - b);
  const centre = Math.max(numbers.findLastIndex((number) => number <= chosen), 0);
  const shown = numbers.slice(Math.max(centre - before, 0), centre + after);
  const rows = shown.map((number) => lineRows(file, number, number === chosen));
  const titles = ["Line", "Count", "Guessed", "Measured", ""].map((title) =>
    html("th", { class: "number" }, title));
  const widen = (label, ...window) => button(label, () => {
    showSource(source, chosen, ...window).focus({ preventScroll: true });
  });
  const listing = html("div", { class: "listing", tabindex: 0, role: "region", "aria-label": file.name },
    centre > before && widen("Earlier lines", before + MORE_LINES, after, shown[0]),
    html("table", {}, html("thead", {}, html("tr", {}, titles)), html("tbody", {}, rows.flat())),
    centre + after < numbers.length && widen("Later lines", before, after + MORE_LINES, shown.at(-1)));
  const note = chosen ? file.note : "This dump has no line numbers: add -details-lineno to -fdump-ipa-profile.";
  byId("source").replaceChildren(html("h3", { class: "place" }, file.name),
    hint("Guessed and measured are executions for each call. ", html("b", {}, note)), listing);
  listing.scrollTop = (rows[shown.indexOf(anchor)]?.[0].offsetTop ?? 0) - listing.clientHeight / 3;
  return listing;
}

function loopNest(owner) {
  const MOST_LOOPS = 500;
  const label = (loop) => html("span", { style: `padding-left: ${loop.depth - 1}em; white-space: nowrap` },
    loop.depth > 1 && "└ ",
    html("a", {
      href: "#explorer",
      title: placeText(loop),
      click: (event) => {
        event.preventDefault();
        showSource(loop.source, loop.line);
      },
    }, loop.line ? `line ${loop.line}` : `block ${loop.block}`));
  const guess = (loop) => loop.wrong
    ? html("b", { class: "under", title: "a wrong guess" }, `✗ ${frequencyText(loop.guessed)}`)
    : frequencyText(loop.guessed);
  const columns = [
    { title: "Loop", show: label },
    numberColumn("Entries", "entries", countText),
    { title: "Guessed", numeric: true, show: guess },
    numberColumn("Measured", "measured", frequencyText),
    numberColumn("Time", "share", shareText),
  ];
  const hidden = owner.loops.length - MOST_LOOPS;
  return html("div", { id: "loop-nest" }, html("h3", {}, "Loops and their trips"),
    plainTable(columns, owner.loops.slice(0, MOST_LOOPS)),
    hidden > 0 && hint(`${countText(hidden)} more: pgolens guesses --by loop lists all.`));
}

function showFunction(owner) {
  if (!owner) return [hint("The dumps have no counts for this function.")];
  return [
    hint(`${plural(owner.count, "call")}, ${shareText(owner.share)} of the time; ` +
      `guess and profile overlap by ${shareText(owner.overlap)}.`),
    cumulativePlot(owner.blocks),
    owner.loops.length ? loopNest(owner) : hint("It has no loops."),
  ];
}

function explore(site) {
  const owner = site.owner ?? functionsByKey.get(functionKey(site));
  byId("explorer-title").textContent = shortened(owner?.function ?? site.function, 240);
  byId("function-detail").replaceChildren(...showFunction(owner));
  showSource(site.source, site.line);
}

// As a link would: the focus moves there, and Back returns.
function visit(site) {
  explore(site);
  location.hash = "explorer";
  byId("explorer").scrollIntoView();
  byId("explorer-title").focus({ preventScroll: true });
}

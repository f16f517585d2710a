// A source file, with the counts and the notes of one function.

const LINES_AROUND = 150;
const MORE_LINES = 1000;
const NOTES_SHOWN = 4;

const isOwn = (decision, site) => (site.owner ? ownerOf(decision) === site.owner : decision.symbol === site.symbol);

// For each line of SITE's file: the block that it shows, the guesses and decisions of SITE's
// function, the decisions of others, and the other functions that start there.
function annotate(site) {
  const { source, owner, chosen } = site;
  const lines = new Map();
  const at = ({ line }) => lines.get(line) ?? lines.set(line, { own: [], foreign: [], starts: [] }).get(line);
  const here = (items = []) => items.filter((item) => item.source === source);
  // A block with no place of its own has its function's.
  const spansLines = owner?.blocks.some((block) => block.line !== owner.line);
  for (const block of here(owner?.blocks)) {
    if (!block.line || (spansLines && block.line === owner.line && source === owner.source)) continue;
    if (!(at(block).block?.count >= block.count)) at(block).block = block;
  }
  if (chosen && !chosen.kind) at(chosen).block = chosen;
  for (const guess of here(owner?.guesses).sort((a, b) => b.misplaced - a.misplaced)) at(guess).own.push(guess);
  for (const decision of here(data.decisions.rows)) at(decision)[isOwn(decision, site) ? "own" : "foreign"].push(decision);
  for (const other of here(data.functions)) if (other !== owner) at(other).starts.push(other);
  return lines;
}

function noteOn(item, chosen) {
  const note = (style, ...content) => html("div", { class: `note ${style}${chosen ? " picked" : ""}` }, content);
  if (item.number) {
    return note(item.changed ? "good" : "hint", `${decisionSentence(item)} (${plural(item.count, "execution")})`,
      chosen && decisionDetails(item));
  }
  if (item.kind) return note(harmSentence(item) ? "under" : "hint", `${guessSentence(item)} ${harmSentence(item)}`);
  return note("hint", `Block ${item.block}: ${blockFigures(item)}`);
}

// The ITEMS are drawn when it is first opened: one line can have thousands.
function folded(label, items, draw) {
  const details = html("details", { class: "note hint" }, html("summary", {}, label));
  details.addEventListener("toggle", () => fill(details, {}, items.map(draw)), { once: true });
  return items.length > 0 && details;
}

function notesOn({ own = [], foreign = [], starts = [] }, chosen) {
  const others = own.filter((item) => item !== chosen);
  const rest = others.splice(NOTES_SHOWN);
  const link = (site, ...text) =>
    html("div", {}, html("a", { href: addressOf(site) }, nameLabel(site.symbol)), text);
  const start = (owner) => link(owner, `: ${plural(owner.count, "call")}, ${shareText(owner.share)} of the time`);
  return [
    chosen && noteOn(chosen, true),
    ...others.map((item) => noteOn(item)),
    folded(`and ${countText(rest.length)} more`, rest, (item) => noteOn(item)),
    folded(`${plural(foreign.length, "decision")} in other functions`, foreign,
      (decision) => link(decision, `: ${decisionSentence(decision)}`)),
    starts.length > NOTES_SHOWN
      ? folded(`${countText(starts.length)} other functions start here`, starts, start)
      : starts.length > 0 && html("div", { class: "note hint" }, starts.map(start)),
  ].filter(Boolean);
}

function lineRows(site, number, text, annotation = {}) {
  const { block } = annotation;
  const isChosen = number === site.line;
  const heat = block ? Math.log1p(block.count) / Math.log1p(data.curve.points[0][1]) : 0;
  const figure = (content) => html("td", { class: "number" }, content);
  const notes = notesOn(annotation, isChosen && site.chosen);
  return [
    html("tr", { class: isChosen ? "chosen" : "" },
      figure(number || ""),
      html("td", { class: "number heat", style: `--heat: ${Math.min(heat, 1) ** 2}` }, block && countText(block.count)),
      figure(block && frequencyText(block.guessed)),
      figure(block && frequencyText(block.measured)),
      html("td", { class: "code" }, text)),
    notes.length > 0 &&
      html("tr", { class: "annotation" }, html("td", { colspan: 5 }, html("div", { class: "notes" }, notes))),
  ];
}

// The lines around SITE's, scrolled to ANCHOR.  Without the text, only those with annotations.
function showListing(site, before = LINES_AROUND, after = LINES_AROUND, anchor = site.line) {
  const file = data.files[site.source];
  const annotations = annotate(site);
  file.lines ??= file.text?.replace(/^\ufeff/, "").split(/\r\n|\r|\n/) ?? [];
  const known = file.lines.length ? file.lines.map((_, index) => index + 1) : [...annotations.keys()].filter(Boolean);
  const numbers = [...new Set([...known, site.line])].sort((a, b) => a - b);
  const centre = numbers.indexOf(site.line);
  const shown = numbers.slice(Math.max(centre - before, 0), centre + after);
  const rows = shown.map((number) => lineRows(site, number, file.lines[number - 1], annotations.get(number)));
  const titles = ["Line", "Count", "Guessed", "Measured", ""].map((title) => html("th", { class: "number" }, title));
  const widen = (label, ...window) => button(label, () => {
    showListing(site, ...window).focus({ preventScroll: true });
  });
  const listing = html("div",
    { class: "listing", tabindex: 0, role: "region", "aria-label": file.name, "data-before": before, "data-after": after },
    centre > before && widen("Earlier lines", before + MORE_LINES, after, shown[0]),
    html("table", {}, html("thead", {}, html("tr", {}, titles)), html("tbody", {}, rows)),
    centre + after < numbers.length && widen("Later lines", before, after + MORE_LINES, shown.at(-1)));
  const note = site.line ? file.note : "This dump has no line numbers: add -details-lineno to -fdump-ipa-profile.";
  byId("source").replaceChildren(html("h3", { class: "place" }, file.name),
    hint("The figures are this function's alone. Guessed and measured are executions for each call. ",
      html("b", {}, note)), listing);
  listing.scrollTop = rows[shown.indexOf(anchor)][0].offsetTop - listing.clientHeight / 3;
  return listing;
}

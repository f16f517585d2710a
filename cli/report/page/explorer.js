// One function's annotated source, beside its loop nest.

let exploredAddress;

function loopNest(owner) {
  const MOST_LOOPS = 500;
  const label = (loop) => html("span", { style: `padding-left: ${loop.depth - 1}em; white-space: nowrap` },
    loop.depth > 1 && "└ ",
    html("a", { href: addressOf({ ...loop, owner, kind: "loop" }), title: placeText(loop) },
      loop.line ? `line ${loop.line}` : `block ${loop.block}`));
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

function functionDetail({ owner, symbol, source }) {
  const name = symbol && fullName(symbol) !== shortName(symbol) && html("p", { class: "name" }, fullName(symbol));
  const findings = data.profile.notices.filter((notice) => symbol && notice.symbol === symbol && notice.source === source)
    .map((notice) => hint(html("b", { class: notice.problem ? "under" : "" }, notice.kind), `: ${notice.cause}.`));
  if (!owner) return [name, findings, symbol && hint("The dumps have no counts for this function.")];
  return [
    name,
    findings,
    hint(`${plural(owner.count, "call")}, ${shareText(owner.share)} of the time; ` +
      `guess and profile overlap by ${shareText(owner.overlap)}.`),
    cumulativePlot(owner.blocks),
    owner.loops.length ? loopNest(owner) : hint("It has no loops."),
  ];
}

// EXTENT is how many lines to draw before and after the site's.
function explore(address, extent = []) {
  const fields = fieldsOf(address);
  const site = siteAt(fields);
  exploredAddress = address;
  byId("explorer-title").textContent = site?.symbol ? shortName(site.symbol) : "Source";
  byId("function-detail").replaceChildren(html("div", {}, site && functionDetail(site)));
  if (site) showListing(site, ...extent);
  else byId("source").replaceChildren(hint(`This report has no file ${fields.get("file")}.`));
}

// In a low window, the top of the section may be in view while the line is not.
function revealChosen() {
  for (const element of document.querySelectorAll(".listing .chosen td:first-child, .listing .picked")) {
    element.scrollIntoView({ block: "nearest" });
  }
}

function explorerState() {
  const listing = document.querySelector(".listing");
  return listing && {
    address: exploredAddress,
    extent: [Number(listing.dataset.before), Number(listing.dataset.after)],
    scroll: listing.scrollTop,
  };
}

function restoreExplorer(state) {
  if (!state) return;
  if (state.address !== exploredAddress) explore(state.address, state.extent);
  document.querySelector(".listing")?.scrollTo(0, state.scroll);
}

// The top of the page: what a reader should know first.

const FINDINGS_SHOWN = 4;

function headlines() {
  const { rows, calls } = data.decisions;
  const { units, profiled_units: profiled } = data.build;
  return [
    [`${countText(profiled)} of ${countText(units)}`, "units found their profile"],
    [shareText(data.overlap), "overlap of guess and profile"],
    [countText(data.guesses.total), "branches and loops guessed wrong"],
    rows.length && [`${countText(rows.filter(isTaken).length)} of ${countText(rows.length)}`, "sites decided by pgolens"],
    calls.executed && [shareText(calls.removed / calls.executed), "of executed indirect calls removed"],
  ].filter(Boolean);
}

function listFindings(id, sites, sentence, otherwise) {
  const item = (site) => html("li", {}, placeLink(site), " in ",
    html("span", { class: "name", title: site.function }, shortened(site.function, 44)),
    html("div", {}, sentence(site)));
  if (sites.length) byId(id).append(...sites.slice(0, FINDINGS_SHOWN).map(item));
  else byId(id).replaceWith(hint(otherwise));
}

function showRemarks() {
  const remarks = byId("remarks");
  remarks.hidden = !data.remarks.length;
  remarks.open = !data.functions.length || data.remarks.some((remark) => remark.problem);
  remarks.firstChild.append(html("span", { class: "under" },
    `${plural(data.remarks.length, "remark")} on the profile`));
  remarks.append(dataTable("remarks", [
    { title: "Kind", value: (remark) => (remark.problem ? "problem" : "note") },
    textColumn("File", "file"),
    textColumn("Remark", "text"),
  ], data.remarks));
}

function showFindings() {
  byId("headlines").append(...headlines().map(([figure, meaning]) =>
    html("div", { class: "card" }, html("dt", {}, meaning), html("dd", {}, figure))));
  listFindings("worst-guesses", data.guesses.rows,
    (guess) => [html("b", {}, `${shareText(guess.misplaced)} misplaced. `), guessSentence(guess)],
    data.functions.length ? "No guess is far off." : "No function in these dumps has counts.");
  listFindings("busiest-decisions", data.decisions.rows.filter(isTaken),
    (decision) => [html("b", {}, `${plural(decision.count, "execution")}. `), decisionSentence(decision)],
    data.decisions.rows.length ? "Every site was left to GCC." : "The dumps hold no decisions.");
  showRemarks();
}

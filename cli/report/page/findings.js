// The top of the page: an answer for each kind of reader.

const FINDINGS_SHOWN = 3;

const verdict = (style, text) => html("p", { class: `verdict ${style}` }, text);
const siteHeading = (site) => [placeLink(site), " in ", nameLabel(site.symbol)];

function soundness() {
  const { checked, shares, notices, untrained, mostly_used: mostlyUsed } = data.profile;
  const { units, profiled_units: profiled } = data.build;
  const problems = notices.filter((notice) => notice.problem).length;
  const kindItem = ([, [first, ...others]]) => html("li", {},
    html("b", { class: first.problem ? "under" : "" }, first.kind), " ", noticeLink(first),
    first.symbol && [" in ", nameLabel(first.symbol)], others.length > 0 && `, and ${countText(others.length)} more`,
    html("div", { class: "hint" }, first.cause));
  const kinds = [...Map.groupBy(notices, (notice) => `${notice.problem} ${notice.kind}`)];
  return [
    problems ? verdict(mostlyUsed ? "" : "under", `${mostlyUsed ? "Mostly" : "No"}: ${plural(problems, "problem")}`) :
      verdict(checked ? "good" : "", checked ? "Yes" : "Not checked"),
    !checked && hint("That takes a build's folder, with its profiles and the plugin's dumps."),
    shares && staleness(shares),
    html("p", {}, `${countText(profiled)} of ${plural(units, "unit")} found their profile.`,
      untrained.units + untrained.functions > 0 &&
        ` Training never reached ${shareText(untrained.share)} of the code, which is compiled for size.`),
    html("ul", {}, kinds.slice(0, FINDINGS_SHOWN).map(kindItem)),
    notices.length > 0 && html("a", { href: "#profile" }, `All findings (${countText(notices.length)})`),
  ];
}

function changes() {
  const { rows, calls } = data.decisions;
  const changed = rows.filter((decision) => decision.changed);
  const tally = ([outcome, decisions]) => html("tr", {},
    html("td", { class: "number" }, countText(decisions.length)),
    html("td", {}, html("a", { href: `#decisions?${new URLSearchParams({ action: outcome })}` }, outcome)),
    html("td", { class: "hint" }, outcomeMeaning(outcome)));
  return [
    verdict("", rows.length ? `${countText(changed.length)} of ${plural(rows.length, "site")}` : "Nothing"),
    !rows.length && hint("The dumps hold no decisions."),
    calls.executed > 0 && html("p", {}, `${shareText(calls.removed / calls.executed)} of the executed indirect calls are gone.`),
    html("table", { class: "tally" }, html("tbody", {}, outcomes.map(tally))),
  ];
}

function worstGuesses() {
  if (!data.functions.length) return hint("No function in these dumps has counts.");
  const item = (guess) => html("li", {}, siteHeading(guess),
    html("div", {}, guessSentence(guess)), html("div", { class: "hint" }, harmSentence(guess)));
  return [
    verdict("", plural(data.guesses.total, "wrong guess", "wrong guesses")),
    html("p", {}, `Without a profile, GCC puts ${shareText(data.overlap)} of the time in the right blocks.`),
    html("ol", {}, data.guesses.rows.slice(0, FINDINGS_SHOWN).map(item)),
    data.guesses.total > 0 && html("a", { href: "#guesses" }, "All wrong guesses"),
  ];
}

function showFindings() {
  fill(byId("soundness"), {}, [soundness()]);
  fill(byId("changes"), {}, [changes()]);
  fill(byId("worst-guesses"), {}, [worstGuesses()]);
}

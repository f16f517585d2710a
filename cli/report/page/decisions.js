// The table of decisions.  Kinds, actions and figures that the page does not know are shown as they come.

const TARGETS_SHOWN = 5;
const actionsByName = new Map(data.decisions.actions.map((action) => [action.name, action]));

const outcomeOf = (decision) => (decision.undone ? "undone" : decision.action);
const actionText = (decision) => decision.action + (decision.undone ? " (undone)" : "");
const outcomeMeaning = (outcome) =>
  (outcome === "undone" ? "reversed by GCC" : actionsByName.get(outcome)?.description ?? "");

// [outcome, decisions]: those that changed code come first, in the order of the known actions.
const actionRank = ([outcome]) => (actionsByName.has(outcome) ? [...actionsByName.keys()].indexOf(outcome) : Infinity);
const outcomes = [...Map.groupBy(data.decisions.rows, outcomeOf)]
  .sort((a, b) => b[1][0].changed - a[1][0].changed || actionRank(a) - actionRank(b));

const percentileText = (percentile) => percentile && (percentile < 99 ? percentile.toFixed(1) : percentile);

function decisionSentence(decision) {
  const named = decision.targets.filter((target) => target.promoted || decision.kind === "inline");
  const subject = named.map((target) => shortName(target.symbol)).join(", ");
  return `${decision.kind}, ${actionText(decision)}${subject && ` ${subject}`}: ${decision.reason}`;
}

function figureText([name, value]) {
  const format = name.endsWith("_rate") ? shareText : (number) =>
    Math.abs(number) < 1000 ? Number(number.toPrecision(3)) : countText(number);
  return `${figureName(name)} ${value === null ? "–" : format(value)}`;
}

function targetOutcome(target, { kind }) {
  const promotion = kind === "call" && (target.promoted ? "promoted" : "left");
  return [promotion, target.outcome].filter(Boolean).join(", ");
}

const targetText = (target, decision) =>
  `${shareText(target.share)} ${fullName(target.symbol)}: ${targetOutcome(target, decision)}`;

// The targets beyond the first few are folded away, unless one of the searched WORDS is among them.
function decisionDetails(decision, words = []) {
  const figure = (each, index) =>
    [index > 0 && ", ", html("span", { title: FIGURE_TERMS.get(each[0]) ?? "" }, figureText(each))];
  const item = (target) => html("li", { class: target.promoted ? "good" : "hint" },
    `${shareText(target.share)} `, nameLabel(target.symbol, words), `: ${targetOutcome(target, decision)}`);
  const rest = decision.targets.slice(TARGETS_SHOWN);
  const found = rest.some((target) => words.some((word) => targetText(target, decision).toLowerCase().includes(word)));
  return [
    html("div", { class: "hint" }, decision.figures.map(figure)),
    html("ul", {}, decision.targets.slice(0, TARGETS_SHOWN).map(item)),
    rest.length > 0 && html("details", found ? { open: "" } : {},
      html("summary", { class: "hint" }, plural(rest.length, "more target")), html("ul", {}, rest.map(item))),
  ];
}

const decisionColumns = [
  numberColumn("Count", "count", countText),
  textColumn("Kind", "kind"),
  {
    title: "Action",
    value: (decision) => `${actionText(decision)} ${outcomeMeaning(outcomeOf(decision))}`,
    show: (decision) => [html("span", { class: decision.changed ? "good" : "" }, actionText(decision)),
      " ", html("div", { class: "hint meaning" }, outcomeMeaning(outcomeOf(decision)))],
  },
  {
    ...numberColumn("Percentile", "percentile", percentileText),
    group: (decision) => Number(decision.percentile === null),
    risingFirst: true,
  },
  placeColumn,
  functionColumn,
  {
    title: "Reason",
    wide: true,
    value: (decision) => [decision.reason, ...decision.figures.map(figureText),
      ...decision.targets.map((target) => targetText(target, decision))].join("\n"),
    show: (decision, words) => [decision.reason, decisionDetails(decision, words)],
  },
];

let decisionTable;

// An empty OUTCOME stands for all.
function chooseAction(outcome) {
  if (!decisionTable) return;
  byId("action-choice").value = outcome;
  decisionTable.choose((decision) => !outcome || outcomeOf(decision) === outcome);
}

function actionChoice() {
  const option = ([outcome, rows]) => html("option", { value: outcome }, `${outcome} (${countText(rows.length)})`);
  return html("select",
    { id: "action-choice", "aria-label": "Action", change: (event) => chooseAction(event.target.value) },
    html("option", { value: "" }, "All actions"), outcomes.map(option));
}

function showCallBands({ bands, executed, sites }) {
  byId("call-bands").hidden = !sites;
  byId("call-bands").append(plainTable([
    { title: "Percentile", value: (band) => (band === bands.at(-1) ? "beyond" : `up to ${band.up_to}`) },
    numberColumn("Sites", "sites", countText),
    numberColumn("Promoted", "promoted_sites", countText),
    numberColumn("Calls", "executed", countText),
    numberColumn("Removed", "removed", countText),
    numberColumn("Of all calls", "removed", (removed) => shareText(removed / Math.max(executed, 1))),
  ], bands));
}

function showDecisions() {
  const { rows, calls } = data.decisions;
  if (rows.length) {
    decisionTable = new DataTable("decisions", decisionColumns, rows);
    decisionTable.search.after(actionChoice());
  }
  byId("decision-table").append(decisionTable?.element ?? hint("None."));
  showCallBands(calls);
}

// The table of decisions.  Kinds, actions and figures are shown as they come.

const actionText = (decision) => decision.action + (decision.undone ? " (undone)" : "");
const isTaken = (decision) => decision.action !== "left" && !decision.undone;

function decisionSentence(decision) {
  const names = (decision.targets ?? []).filter((target) => target.promoted)
    .map((target) => shortened(target.name, 40));
  return `${actionText(decision)} ${names.join(", ") || `(${decision.kind})`}: ${decision.reason}`;
}

function figureText([name, value]) {
  const format = name.endsWith("_rate") ? shareText : (number) =>
    Math.abs(number) < 1000 ? Number(number.toPrecision(3)) : countText(number);
  return `${name.replaceAll("_", " ")} ${value === null ? "–" : format(value)}`;
}

function targetItem(target, kind) {
  const promotion = kind === "call" && (target.promoted ? "promoted" : "left");
  const outcome = [promotion, target.outcome].filter(Boolean).join(", ");
  return html("li", { class: target.promoted ? "good" : "hint" },
    `${shareText(target.share)} `, nameLabel(target.name), `: ${outcome}`);
}

function explanation(decision) {
  const TARGETS_SHOWN = 5;
  const figures = decision.figures.filter(([name]) => name !== "percentile");
  const targets = (decision.targets ?? []).map((target) => targetItem(target, decision.kind));
  const rest = targets.splice(TARGETS_SHOWN);
  return [
    decision.reason,
    html("div", { class: "hint" }, figures.map(figureText).join(", ")),
    html("ul", {}, targets),
    rest.length > 0 &&
      html("details", {}, html("summary", { class: "hint" }, `${rest.length} more`), html("ul", {}, rest)),
  ];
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
  byId("decision-table").append(dataTable("decisions", [
    numberColumn("Count", "count", countText),
    textColumn("Kind", "kind"),
    {
      title: "Action",
      value: actionText,
      show: (decision) => html("span", { class: isTaken(decision) ? "good" : "" }, actionText(decision)),
    },
    numberColumn("Percentile", "percentile", (percentile) => percentile),
    placeColumn,
    functionColumn,
    {
      title: "Reason",
      value: (decision) => [decision.reason, ...(decision.targets ?? []).map((target) => target.name)].join(" "),
      show: explanation,
    },
  ], data.decisions.rows));
  showCallBands(data.decisions.calls);
}

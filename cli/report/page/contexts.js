// The hot calling contexts, and which of them get a copy.

function showContexts() {
  if (!data.contexts.length) {
    byId("contexts").remove();
    document.querySelector("nav a[href='#contexts']").remove();
    return;
  }
  const pathColumn = {
    title: "Context",
    wide: true,
    value: (row) => row.path.map(fullName).join(" → "),
    show: (row, words) => row.path.map((symbol, index) => [index > 0 && " → ", nameLabel(symbol, words)]),
  };
  byId("contexts").append(dataTable("contexts", [
    pathColumn,
    { ...placeColumn, title: "Called at" },
    numberColumn("Share", "share", shareText),
    numberColumn("Calls", "count", countText),
    numberColumn("Gain", "gain", shareText),
    numberColumn("Size", "size", countText),
    textColumn("Choice", "action"),
    { ...textColumn("Reason", "reason"), wide: true },
  ], data.contexts));
}

// The hot calling contexts, and which of them get a copy.

function showContexts() {
  if (!data.contexts.length) return;
  const briefly = (name) => shortened(name.replace(/\(.*/, ""), 32);
  const pathColumn = {
    title: "Context",
    value: (row) => row.path.join(" → "),
    show: (row) => html("span", { class: "name", title: row.path.join("\n") }, row.path.map(briefly).join(" → ")),
  };
  const columns = [
    pathColumn,
    { title: "Called at", value: (row) => `${row.file.replace(/.*\//, "")}:${row.line}` },
    numberColumn("Share", "share", shareText),
    numberColumn("Calls", "count", countText),
    numberColumn("Gain", "gain", shareText),
    numberColumn("Size", "size", countText),
    textColumn("Choice", "action"),
    textColumn("Reason", "reason"),
  ];
  byId("contexts").hidden = false;
  byId("contexts").append(dataTable("contexts", columns, data.contexts));
}

// A sortable, searchable table that draws only the rows asked for.
//
// A column has a title and value(row), to sort by.  Unless it is `numeric`, the value is also what
// a search looks in, so show(row, searchedWords), if it has that, must show all of it.  Rows of
// different group(row) hold figures that cannot be compared, and are sorted apart.

const FIRST_ROWS = 15;
const MORE_ROWS = 100;

const textColumn = (title, key) => ({ title, value: (row) => row[key] });
const numberColumn = (title, key, format) => ({
  title,
  numeric: true,
  value: (row) => row[key] ?? -1,
  show: (row) => format(row[key] ?? null),
});
const placeColumn = { title: "Place", value: placeText, show: placeLink };
const functionColumn = {
  title: "Function",
  value: (row) => fullName(row.symbol),
  show: (row, words) => nameLabel(row.symbol, words),
};

const columnAttributes = (column) => ({
  class: column.numeric ? "number" : column.wide ? "wide" : "",
  "data-title": column.title,
});

function tableRow(columns, row, words) {
  const cell = (column) => html("td", columnAttributes(column), (column.show ?? column.value)(row, words));
  return html("tr", {}, columns.map(cell));
}

function plainTable(columns, rows) {
  const titles = columns.map((column) => html("th", columnAttributes(column), column.title));
  const table = html("table", {}, html("thead", {}, html("tr", {}, titles)),
    html("tbody", {}, rows.map((row) => tableRow(columns, row, []))));
  return html("div", { class: "scroller" }, table);
}

class DataTable {
  // TOTAL is the number of rows there would be, if the report had room for all.
  constructor(label, columns, rows, total = rows.length) {
    Object.assign(this, { columns, total, limit: FIRST_ROWS, wanted: () => true });
    this.entries = rows.map((row) => ({ row }));
    this.search = html("input", {
      type: "search",
      placeholder: `Search ${label}`,
      "aria-label": `Search ${label}`,
      input: () => this.draw(FIRST_ROWS),
    });
    this.status = html("span", { class: "hint", role: "status" });
    this.titles = columns.map((column, index) => html("th",
      { ...columnAttributes(column), title: termMeaning(column.title) ?? "" },
      button(column.title, () => this.sort(index))));
    this.body = html("tbody");
    this.more = button("Show more", () => this.draw(this.limit + MORE_ROWS));
    const table = html("table", { class: "data", "aria-label": label },
      html("thead", {}, html("tr", {}, this.titles)), this.body);
    this.element = html("div", {}, html("div", { class: "toolbar" }, this.search, this.status),
      html("div", { class: "scroller" }, table), this.more);
    this.draw(FIRST_ROWS);
  }

  sort(index) {
    const { numeric, value, group = () => 0, risingFirst } = this.columns[index];
    const before = this.titles[index].getAttribute("aria-sort");
    const descending = before ? before === "ascending" : numeric && !risingFirst;
    const compare = numeric ? (a, b) => a - b : new Intl.Collator("en", { numeric: true }).compare;
    for (const title of this.titles) title.removeAttribute("aria-sort");
    this.titles[index].setAttribute("aria-sort", descending ? "descending" : "ascending");
    for (const entry of this.entries) Object.assign(entry, { key: value(entry.row), group: group(entry.row) });
    this.entries.sort((a, b) => a.group - b.group || (descending ? compare(b.key, a.key) : compare(a.key, b.key)));
    this.draw(this.limit);
  }

  // Shows just the rows that are WANTED, whatever was searched for.
  choose(wanted) {
    this.wanted = wanted;
    this.search.value = "";
    this.draw(FIRST_ROWS);
  }

  searchText(entry) {
    entry.text ??= this.columns
      .filter((column) => !column.numeric)
      .map((column) => column.value(entry.row))
      .join("\n")
      .toLowerCase();
    return entry.text;
  }

  draw(limit) {
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const matches = this.entries.filter((entry) =>
      this.wanted(entry.row) && words.every((word) => this.searchText(entry).includes(word)));
    const shown = matches.slice(0, limit);
    this.limit = limit;
    this.body.replaceChildren(...shown.map((entry) => tableRow(this.columns, entry.row, words)));
    this.more.hidden = shown.length === matches.length;
    const leftOut = this.total - this.entries.length;
    this.status.textContent = `${countText(shown.length)} of ${countText(matches.length)}` +
      (leftOut ? `; ${countText(leftOut)} lesser ones are not in this report` : "");
  }
}

function dataTable(label, columns, rows, total) {
  return rows.length ? new DataTable(label, columns, rows, total).element : hint("None.");
}

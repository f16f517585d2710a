// The data, and small tools.  Text reaches the page only as text nodes, never as markup.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
// A C function may be called `constructor`.
Object.setPrototypeOf(data.names, null);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const button = (label, click) => html("button", { type: "button", click }, label);
const hint = (...children) => html("p", { class: "hint" }, ...children);

const wholeNumbers = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });
const countText = (count) => wholeNumbers.format(count);
const plural = (count, one, many = `${one}s`) => `${countText(count)} ${count === 1 ? one : many}`;

function shareText(share) {
  if (share === null) return "–";
  if (share <= 0 || share >= 1) return `${countText(share * 100)}%`;
  if (share < 0.001) return "<0.1%";
  return share > 0.999 ? ">99.9%" : `${(share * 100).toFixed(1)}%`;
}

function frequencyText(frequency) {
  if (frequency === null) return "–";
  if (frequency >= 1e15) return frequency.toExponential(1);
  if (frequency >= 100) return countText(frequency);
  return frequency >= 0.995 ? frequency.toFixed(1) : String(Number(frequency.toPrecision(2)));
}

const shortName = (symbol) => data.names[symbol]?.[0] ?? symbol;
const fullName = (symbol) => data.names[symbol]?.[1] ?? symbol;

// A name is shown in full if that is where one of the searched WORDS was found.
function nameLabel(symbol, words = []) {
  const [short, full] = [shortName(symbol), fullName(symbol)];
  const hides = (word) => full.toLowerCase().includes(word) && !short.toLowerCase().includes(word);
  return html("span", { class: "name", title: full }, words.some(hides) ? full : short);
}

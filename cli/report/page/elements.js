// The data, and small tools.  Text reaches the page only as text nodes, never as markup.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child || child === 0) element.append(child);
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
const plural = (count, noun) => `${countText(count)} ${noun}${count === 1 ? "" : "s"}`;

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

// A site is anything with a source and a line; it may name its dump, symbol and block too.
function placeText(site) {
  const file = data.files[site.source].name;
  if (site.line) return `${file}:${site.line}`;
  return site.block ? `${file}, block ${site.block}` : file;
}

// NAME without what lies more than DEPTH brackets deep.
function elided(name, depth) {
  let level = 0;
  return name.replace(/operator(?:[<>=-]+|\(\))|\(anonymous namespace\)|./g, (token) => {
    if (token === "<" || token === "(") return ++level <= depth ? token : level === depth + 1 ? `${token}…` : "";
    if (token === ">" || token === ")") return --level <= depth ? token : "";
    return level <= depth ? token : "";
  });
}

// A long C++ name loses its innermost arguments first, and its middle last.
function shortened(name, width) {
  let text = name;
  for (let depth = 1; depth >= 0 && text.length > width; depth--) text = elided(name, depth);
  return text.length > width ? `${text.slice(0, width / 2)}…${text.slice(-width / 2)}` : text;
}

function placeLink(site) {
  const click = (event) => {
    event.preventDefault();
    visit(site);
  };
  const text = placeText(site).replace(/^.+\/([^/]+\/[^/]+)$/, "…/$1");
  return html("a", { class: "place", href: "#explorer", title: placeText(site), click }, text);
}

const nameLabel = (name) => html("span", { class: "name", title: name }, shortened(name, 64));

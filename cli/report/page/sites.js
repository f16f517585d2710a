// A site is anything with a source and a line.  It belongs to a function, its owner, and may be one
// of that function's blocks, wrong guesses or decisions.  Each site has an address.

const functionsBySymbol = Map.groupBy(data.functions, (owner) => owner.symbol);

// A clone, such as f.isra.0, has the counts of its original.  A link's decision names no unit, so
// among static functions of one name the source tells.
function findOwner({ symbol, dump, source }) {
  for (let name = symbol; ; name = name.slice(0, name.lastIndexOf("."))) {
    const found = functionsBySymbol.get(name);
    if (found) {
      return found.find((owner) => owner.dump === dump) ??
        found.find((owner) => owner.source === source) ?? found[0];
    }
    if (!name.includes(".")) return undefined;
  }
}

const ownerOf = (site) => site.owner ?? (site.symbol ? findOwner(site) : undefined);
const symbolOf = (site) => ownerOf(site)?.symbol ?? site.symbol;

// Turns each function's compact rows into sites, and gives all blocks.  GUESSED_TIME spreads the
// function's measured time as the guess would: the guess does not say how often it is called.
function unpackFunctions() {
  for (const owner of data.functions) {
    let time = 0;
    let guessedTime = 0;
    for (const [, guessed, count, cost] of owner.blocks) {
      time += count * cost;
      guessedTime += guessed * cost;
    }
    owner.blocks = owner.blocks.map(([block, guessed, count, cost, source, line]) => ({
      block, guessed, count, source, line, owner,
      measured: count / Math.max(owner.count, 1),
      time: count * cost,
      guessedTime: guessedTime > 0 ? (guessed * cost * time) / guessedTime : 0,
    }));
    owner.guesses = owner.guesses.map(
      ([block, source, line, guessed, measured, misplaced, imagined, heuristics, way]) => ({
        block, source, line, guessed, measured, misplaced, imagined, heuristics, way, owner,
        kind: way ? "branch" : "loop",
      }));
  }
  data.decisions.rows.forEach((decision, index) => (decision.number = index + 1));
  return data.functions.flatMap((owner) => owner.blocks);
}

function placeText(site) {
  const file = data.files[site.source].name;
  if (site.line) return `${file}:${site.line}`;
  return site.block ? `${file}, block ${site.block}` : file;
}

function addressOf(site) {
  const owner = ownerOf(site);
  const fields = {
    file: data.files[site.source].name,
    line: site.line,
    function: symbolOf(site),
    unit: functionsBySymbol.get(owner?.symbol)?.length > 1 ? owner.dump : undefined,
    ...(site.number ? { decision: site.number } : { [site.kind ?? "block"]: site.block }),
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#explorer?${new URLSearchParams(given)}`.replaceAll("%2F", "/");
}

// The reverse, for the FIELDS of an address.  CHOSEN is the block, guess or decision that it names.
function siteAt(fields) {
  const number = (key) => (fields.has(key) ? Number(fields.get(key)) : undefined);
  const source = data.files.findIndex((file) => file.name === fields.get("file"));
  const site = { source, line: number("line") || 0, symbol: fields.get("function"), dump: number("unit") };
  site.owner = ownerOf(site);
  const chosen = data.decisions.rows[number("decision") - 1] ??
    site.owner?.guesses.find((guess) => guess.block === number(guess.kind)) ??
    site.owner?.blocks.find((block) => block.block === number("block"));
  // An address from an older report may name the right line and another number.
  if (chosen?.source === source && chosen.line === site.line) site.chosen = chosen;
  return source < 0 ? undefined : site;
}

// A long path may break after each slash.
const pathParts = (text) => text.split(/(?<=\/)/).flatMap((part) => [html("wbr"), part]);
const placeLink = (site) => html("a", { class: "place", href: addressOf(site) }, pathParts(placeText(site)));

// The tables of wrong guesses, of predictors and of functions.

const overlooked = (guess) => Math.max(guess.misplaced - guess.imagined, 0);

function guessFigure(guess, key) {
  if (guess.kind === "branch") return shareText(guess[key]);
  return frequencyText(guess[key]) + (guess.kind === "loop" ? " trips" : "");
}

// Where a branch went more often than guessed.
function wayText({ source, line, way: [block, toSource, toLine] }) {
  if (!toLine) return `block ${block}`;
  if (toSource !== source) return placeText({ source: toSource, line: toLine });
  return toLine === line ? `block ${block} of this line` : `line ${toLine}`;
}

function errorText(guess) {
  if (guess.kind === "branch") return `goes to ${wayText(guess)} more often`;
  return `loop runs ${guess.measured > guess.guessed ? "longer" : "shorter"}`;
}

function guessSentence(guess) {
  const by = guess.heuristics.length ? ` (${guess.heuristics.join(", ")})` : "";
  const guessed = guessFigure(guess, "guessed");
  const measured = guessFigure(guess, "measured");
  return guess.kind === "loop"
    ? `The ${errorText(guess)} than guessed: ${measured}, not ${frequencyText(guess.guessed)}${by}.`
    : `The branch ${errorText(guess)} than guessed: ${measured} of the time, not ${guessed}${by}.`;
}

function harmSentence(guess) {
  const SLIGHT = 0.001;
  return [
    overlooked(guess) >= SLIGHT && `GCC overlooks ${shareText(overlooked(guess))} of the run.`,
    guess.imagined >= SLIGHT && `It expects work that never ran, as much as ${shareText(guess.imagined)} of the whole run.`,
  ].filter(Boolean).join(" ").replace(/^It/, "GCC");
}

const guessColumn = (title, key) => ({
  ...numberColumn(title, key),
  group: (guess) => Number(guess.kind === "loop"),
  show: (guess) => guessFigure(guess, key),
});

const harmColumn = (title, value) =>
  ({ title, numeric: true, value, show: (guess) => shareText(value(guess) > 1e-9 ? value(guess) : null) });

function findingsTable(label, findings, ...extraColumns) {
  const columns = [
    harmColumn("Overlooked", overlooked),
    harmColumn("Imagined", (guess) => guess.imagined),
    guessColumn("Guessed", "guessed"),
    guessColumn("Measured", "measured"),
    numberColumn("Count", "count", countText),
    placeColumn,
    functionColumn,
    ...extraColumns,
  ];
  return dataTable(label, columns, findings.rows, findings.total);
}

function showGuesses() {
  const copies = (guess) => (guess.sites > 1 ? ` (worst of ${countText(guess.sites)} on this line)` : "");
  byId("causes").append(findingsTable("wrong guesses", data.guesses,
    { title: "In truth", value: (guess) => errorText(guess) + copies(guess) },
    { title: "Heuristics", value: (guess) => guess.heuristics.join(", ") }));
  byId("hot-guessed-cold").append(findingsTable("hot lines", data.hot_guessed_cold));
  byId("cold-guessed-hot").append(findingsTable("cold lines", data.cold_guessed_hot));
  byId("heuristics").append(dataTable("predictors", [
    textColumn("Heuristic", "name"),
    numberColumn("Weight", "weight", shareText),
    numberColumn("Hit rate", "hit_rate", shareText),
    numberColumn("Claimed", "claimed_rate", shareText),
    numberColumn("Branches", "branches", countText),
    numberColumn("Right", "branches_right", countText),
    numberColumn("Overlooked or imagined", "misplaced", shareText),
  ], data.heuristics));
  byId("function-table").append(dataTable("functions", [
    numberColumn("Time", "share", shareText),
    numberColumn("Calls", "count", countText),
    numberColumn("Overlap", "overlap", shareText),
    { title: "Wrong guesses", numeric: true, value: (owner) => owner.guesses.length },
    { title: "Loops", numeric: true, value: (owner) => owner.loops.length },
    placeColumn,
    functionColumn,
  ], data.functions.toSorted((a, b) => b.share - a.share)));
}

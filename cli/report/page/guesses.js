// The tables of wrong guesses, of predictors and of functions.

const guessFormat = (guess) => (guess.kind === "branch" ? shareText : frequencyText);

function guessSentence(guess) {
  const [guessed, measured] = [guess.guessed, guess.measured].map(guessFormat(guess));
  const by = guess.heuristics.length ? ` (${guess.heuristics.join(", ")})` : "";
  return guess.kind === "loop"
    ? `Loop guessed to make ${guessed} trips${by}; it made ${measured}.`
    : `Branch guessed to go one way ${guessed} of the time${by}; it went there ${measured}.`;
}

const guessColumn = (title, key) => ({
  ...numberColumn(title, key),
  show: (guess) => guessFormat(guess)(guess[key]),
});

function findingsTable(label, findings, ...extraColumns) {
  const columns = [
    numberColumn("Misplaced", "misplaced", shareText),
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
  byId("causes").append(findingsTable("wrong guesses", data.guesses, textColumn("Kind", "kind"),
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
    numberColumn("Misplaced", "misplaced", shareText),
  ], data.heuristics));
  byId("function-table").append(dataTable("functions", [
    numberColumn("Misplaced", "misplaced", shareText),
    numberColumn("Overlap", "overlap", shareText),
    numberColumn("Time", "share", shareText),
    numberColumn("Calls", "count", countText),
    { title: "Loops", numeric: true, value: (owner) => owner.loops.length },
    placeColumn,
    functionColumn,
  ], data.functions));
}

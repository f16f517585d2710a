// What the page's words mean.  Those for kinds and actions come with the data.

const GENERAL_TERMS = new Map([
  ["block", "A run of statements with no branch into it or out of it. A line can have several."],
  ["count", "How often it ran in training."],
  ["time", "Count times GCC's cost for a block, as a share of the whole run. Callees are not included."],
  ["percentile", "A site at percentile 90 is among the hottest blocks that make up 90% of the time. Lower is hotter."],
  ["guessed", "What GCC assumes without a profile."],
  ["measured", "What happened in training."],
  ["trips", "How often a loop goes round, each time that it is entered."],
  ["overlooked", "Work that ran, and that this guess alone leaves out, as a share of the whole run."],
  ["imagined", "Work that never ran, and that this guess alone adds, against the whole run. It can exceed 100%."],
  ["overlap", "How much of the time the guess puts in the right blocks."],
  ["heuristics", "GCC's rules of thumb that made the guess."],
  ["exact", "Execution in functions that still fit their profile."],
  ["inferred", "Execution in functions that have changed since training, whose counts were worked out from the old ones."],
  ["lost", "Execution whose counts the build could not use."],
  ["size", "GCC's estimate of the instructions in some code."],
]);

const FIGURE_TERMS = new Map([
  ["taken_rate", "How often the condition held."],
  ["miss_rate", "How often a simulated predictor got the branch or the call wrong."],
  ["cache_miss_rate", "How often the load behind the condition missed the cache."],
  ["phis", "The values that depend on the branch (GCC's PHI nodes). Each needs a conditional move."],
  ["select_cost", "Cycles for one execution without the branch."],
  ["branch_cost", "Cycles for one execution with the branch, mispredictions included."],
  ["select_latency", "Cycles that each trip of the loop waits for the one before, without the branch."],
  ["branch_latency", "The same with the branch."],
  ["joined_cost", "Cycles for two tests that share one branch."],
  ["apart_cost", "Cycles for two tests with a branch each."],
  ["joined_miss_rate", "How often the one shared branch would be mispredicted."],
  ["cycles_saved", "What promotion saves on each call."],
  ["vtable_guards", "Tests that compare the object's vtable instead of the function's address."],
  ["growth", "Instructions that inlining adds to the caller."],
  ["call_time", "GCC's estimate of the time of one call, callee included."],
  ["time_saved", "The part of that time which inlining saves."],
  ["gain_rate", "The share of a context's time that code of its own should save."],
  ["depth", "Calls on the path to the context."],
  ["size", "The function's size, in GCC's estimate of instructions."],
  ["blocks", "Blocks whose counts were corrected."],
  ["hot_blocks", "Blocks that GCC would optimise for speed."],
  ["trimmed_blocks", "Those of them that were optimised for size instead."],
]);

const termMeaning = (word) => GENERAL_TERMS.get(word.toLowerCase());
const figureName = (name) => name.replaceAll("_", " ");

function listTerms(id, terms) {
  byId(id).parentNode.hidden = !terms.length;
  fill(byId(id), {}, terms.map(([word, meaning]) => [html("dt", {}, word), html("dd", {}, meaning)]));
}

// Of the decisions' words, only those that this build has.
function showTerms() {
  const { rows, kinds, actions } = data.decisions;
  const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
  const described = (words, key) => {
    const used = new Set(rows.map((decision) => decision[key]));
    return words.filter(({ name }) => used.has(name))
      .map(({ name, description }) => [`${name} (${key})`, sentence(description)]);
  };
  const figures = new Set(rows.flatMap((decision) => decision.figures.map(([name]) => name)));
  listTerms("general-terms", [...GENERAL_TERMS]);
  listTerms("action-terms", [...described(kinds, "kind"), ...described(actions, "action"),
    ...(rows.some((decision) => decision.undone) ? [["undone", "A later pass of GCC reversed it."]] : [])]);
  listTerms("figure-terms", [...FIGURE_TERMS].filter(([name]) => figures.has(name))
    .map(([name, meaning]) => [figureName(name), meaning]));
}

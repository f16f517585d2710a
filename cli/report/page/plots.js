// The three plots.

const largest = (items, key) => items.reduce((most, item) => Math.max(most, item[key]), 0);
const decadesUpTo = (value) => Math.max(Math.ceil(Math.log10(value)), 1);

const blockFigures = (block) =>
  `count ${countText(block.count)}, guessed ${frequencyText(block.guessed)}, measured ${frequencyText(block.measured)}`;

function errorStyle(block) {
  if (block.measured > 10 * block.guessed) return "under";
  return block.guessed > 10 * block.measured ? "over" : "hint";
}

// One dot stands for the weightiest block of each spot, so the work is bounded by the plot's size.
function placeDots(chart, blocks) {
  const heaviest = largest(blocks, "time");
  const dots = new Map();
  for (const block of blocks) {
    const x = chart.x(block.guessed);
    const y = chart.y(block.measured);
    const weight = Math.min(Math.max(block.time, block.guessedTime) / heaviest, 1);
    const spot = Math.round(x / 2) * CHART.height + Math.round(y / 2);
    if (!(dots.get(spot)?.weight >= weight)) dots.set(spot, { x, y, weight, block });
  }
  return [...dots.values()].sort((a, b) => a.weight - b.weight);
}

function paintDots(canvas, dots) {
  const context = canvas.getContext("2d");
  const colours = {};
  for (const style of ["under", "over", "hint"]) {
    canvas.className = style;
    colours[style] = getComputedStyle(canvas).color;
  }
  context.reset();
  context.scale(canvas.width / CHART.width, canvas.height / CHART.height);
  context.globalAlpha = 0.55;
  for (const { x, y, weight, block } of dots) {
    context.fillStyle = colours[errorStyle(block)];
    context.beginPath();
    context.arc(x, y, 1.3 + 6 * Math.cbrt(weight), 0, 2 * Math.PI);
    context.fill();
  }
}

function blockNear(event, dots) {
  const scale = CHART.width / event.target.clientWidth;
  let nearest = { distance: 10 };
  for (const { x, y, block } of dots) {
    const distance = Math.hypot(x - event.offsetX * scale, y - event.offsetY * scale);
    if (distance <= nearest.distance) nearest = { distance, block };
  }
  return nearest.block;
}

function scatterPlot(blocks) {
  const high = decadesUpTo(Math.max(largest(blocks, "measured"), Math.min(largest(blocks, "guessed"), 1e9)));
  const chart = new Chart("Guessed against measured block frequencies, on logarithmic axes",
    logAxis("guessed", -4, high, true), logAxis("measured", -4, high, true));
  chart.curve([[0, 0], [10 ** high, 10 ** high]], "guide");
  const dots = placeDots(chart, blocks);
  const tooltip = html("div", { class: "tooltip", hidden: "" });
  const canvas = html("canvas", { width: 3 * CHART.width, height: 3 * CHART.height });
  // The whole plot is one link, whose address is that of the dot under the pointer.
  const point = (event) => {
    const block = blockNear(event, dots);
    tooltip.hidden = !block;
    if (!block) return link.removeAttribute("href");
    link.href = addressOf(block);
    tooltip.replaceChildren(nameLabel(block.owner.symbol), ` at ${placeText(block)}`, html("div", {}, blockFigures(block)));
  };
  const link = html("a", {
    tabindex: -1,
    "aria-hidden": "true",
    draggable: "false",
    mousemove: point,
    mouseleave: () => (tooltip.hidden = true),
  }, canvas);
  chart.element.append(link, tooltip);
  document.addEventListener("colours", () => paintDots(canvas, dots));
  return chart.element;
}

function cumulativePlot(blocks) {
  const sorted = blocks.toSorted((a, b) => b.count - a.count);
  const chart = new Chart("Cumulative share of time over the blocks, guessed and measured",
    logAxis("blocks", 0, decadesUpTo(sorted.length)), shareAxis("share of time"));
  const total = sorted.reduce((sum, block) => sum + block.time, 0);
  for (const [key, style] of [["guessedTime", "over dashed"], ["time", "under"]]) {
    let sum = 0;
    const points = sorted.map((block, rank) => [rank + 1, (sum += block[key]) / total]);
    chart.curve(points, `curve ${style}`);
  }
  return chart.element;
}

function markCutoffs(chart, cutoffs) {
  const marks = new Map();
  for (const cutoff of cutoffs.filter((cutoff) => cutoff.min_count !== null)) {
    marks.set(cutoff.percent, [...(marks.get(cutoff.percent) ?? []), cutoff]);
  }
  for (const [percent, together] of marks) {
    const x = chart.x(percent);
    chart.path([[x, CHART.top], [x, CHART.bottom]], "guide");
    chart.svg.append(svg("circle", { cx: x, cy: chart.y(together[0].min_count), r: 4 }));
    chart.text(-CHART.top - 2, x - 4, together.map((cutoff) => cutoff.name).join(", "),
      { class: "label", "text-anchor": "end", transform: "rotate(-90)" });
  }
}

function percentilePlot({ points, cutoffs, gcc_threshold: gccThreshold }) {
  const chart = new Chart("The least count within each percentile, with the cutoffs",
    ninesAxis("percentile of execution"), logAxis("least count", 0, decadesUpTo(points[0][1])));
  const steps = points.flatMap(([percent, count], index) =>
    [[percent, count], [points[index + 1]?.[0] ?? 100, count]]);
  chart.curve(steps, "curve under");
  if (gccThreshold) {
    chart.curve([[0, gccThreshold], [100, gccThreshold]], "guide");
    chart.text(CHART.left + 4, chart.y(gccThreshold) - 4, "GCC's own threshold", { class: "label" });
  }
  markCutoffs(chart, cutoffs);
  return chart.element;
}

function cutoffText({ name, percent, min_count: least }) {
  return `${name} ${percent}%: ${least === null ? "nothing" : countText(least)}`;
}

function showPlots(blocks) {
  byId("plots").style.display = blocks.length ? "" : "none";
  if (!blocks.length) return;
  byId("scatter").append(scatterPlot(blocks));
  byId("cumulative").append(cumulativePlot(blocks));
  byId("percentiles").append(percentilePlot(data.curve));
  byId("cutoffs").textContent = data.curve.cutoffs.map(cutoffText).join("; ");
}

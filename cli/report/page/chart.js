// Axes and lines in SVG.  An axis has a title, ticks [value, label], and position(value) from 0 to 1.

const CHART = { width: 420, height: 290, left: 52, right: 404, top: 10, bottom: 250 };

function powerText(exponent) {
  if (exponent < -3 || exponent > 14) return `1e${exponent}`;
  if (exponent < 3) return (10 ** exponent).toFixed(Math.max(-exponent, 0));
  return 10 ** (exponent % 3) + " kMGT"[Math.floor(exponent / 3)];
}

// From 10^LOW to 10^HIGH.  With ZERO, the lowest decade is given up to all that lies below it.
function logAxis(title, low, high, zero = false) {
  const step = Math.ceil((high - low) / 7);
  const start = zero ? low - step : low;
  const ticks = zero ? [[0, "0"]] : [];
  for (let exponent = low; exponent <= high; exponent += step) {
    ticks.push([10 ** exponent, powerText(exponent)]);
  }
  const position = (value) =>
    (Math.min(Math.max(Math.log10(value), start), high) - start) / (high - start);
  return { title, ticks, position };
}

const shareAxis = (title) => ({
  title,
  ticks: [0, 0.25, 0.5, 0.75, 1].map((share) => [share, `${share * 100}%`]),
  position: (share) => share,
});

// Each further nine takes the same room.
const ninesAxis = (title) => ({
  title,
  ticks: [0, 90, 99, 99.9, 99.99, 99.999, 99.9999].map((percent) => [percent, `${percent}`]),
  position: (percent) => Math.min(-Math.log10(1 - percent / 100), 6.3) / 6.3,
});

class Chart {
  constructor(description, across, up) {
    const { width, height, left, right, top, bottom } = CHART;
    this.x = (value) => left + across.position(value) * (right - left);
    this.y = (value) => bottom - up.position(value) * (bottom - top);
    this.svg = svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description });
    this.element = html("div", { class: "chart" }, this.svg);
    for (const [value, label] of across.ticks) {
      this.path([[this.x(value), top], [this.x(value), bottom]], "grid");
      this.text(this.x(value), bottom + 15, label, { "text-anchor": "middle" });
    }
    for (const [value, label] of up.ticks) {
      this.path([[left, this.y(value)], [right, this.y(value)]], "grid");
      this.text(left - 6, this.y(value) + 4, label, { "text-anchor": "end" });
    }
    this.text((left + right) / 2, height - 6, across.title, { "text-anchor": "middle" });
    this.text(-(top + bottom) / 2, 10, up.title, { "text-anchor": "middle", transform: "rotate(-90)" });
  }

  text(x, y, text, attributes) {
    this.svg.append(svg("text", { x, y, ...attributes }, text));
  }

  // POINTS are in pixels.  Those that would not be seen apart are left out.
  path(points, style) {
    const kept = [];
    for (const [x, y] of points) {
      const last = kept.at(-1);
      if (!last || Math.abs(x - last[0]) + Math.abs(y - last[1]) > 0.5) kept.push([x, y]);
    }
    const text = kept.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
    this.svg.append(svg("polyline", { points: text, class: style }));
  }

  curve(values, style) {
    this.path(values.map(([x, y]) => [this.x(x), this.y(y)]), style);
  }
}

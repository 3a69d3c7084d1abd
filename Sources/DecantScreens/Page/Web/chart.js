// Figures over time, one at a time, since each has a scale of its own.

const chartSize = { width: 1000, height: 200 };

/** The start of a year, a month or a day, or a time. One that names no zone is the reader's own. */
const momentOf = (spelling) =>
  Date.parse(spelling.length <= 10 ? `${spelling}-01-01`.slice(0, 10) + "T00:00" : spelling);

function momentText({ time, spelling }) {
  if (spelling.length < 10) return spelling;
  return spelling.length === 10 ? localized({ day: spelling }) : timeFormat.format(time);
}

/** The lowest and highest point of each column of pixels draw the same line as all of them. */
function thinned(points, column) {
  const columns = Map.groupBy(points, column);
  return [...columns.values()].flatMap((group) => {
    const low = group.reduce((a, b) => (b.value < a.value ? b : a));
    const high = group.reduce((a, b) => (b.value > a.value ? b : a));
    return [...new Set([low, high])].sort((a, b) => a.time - b.time);
  });
}

function plot(label, points) {
  const [first, last] = [points[0], points.at(-1)];
  const low = points.reduce((least, { value }) => Math.min(least, value), Infinity);
  const high = points.reduce((most, { value }) => Math.max(most, value), -Infinity);
  const share = (value, from, to) => (to > from ? (value / 2 - from / 2) / (to / 2 - from / 2) : 0.5);
  const x = ({ time }) => share(time, first.time, last.time);
  const y = ({ value }) => 1 - share(value, low, high);
  const { width, height } = chartSize;
  const line = thinned(points, (point) => Math.round(x(point) * width))
    .map((point) => `${(x(point) * width).toFixed(1)},${(y(point) * height).toFixed(1)}`)
    .join(" ");
  const summary =
    `${label}: ${counted(points.length, "point")} from ${momentText(first)} to ${momentText(last)}, ` +
    `between ${numberFormat.format(low)} and ${numberFormat.format(high)}`;
  const image = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", role: "img", "aria-label": summary },
    svg("polyline", { points: line }),
  );
  const dot = element("span.dot", {});
  const readout = element("p.readout", {});
  function point(chosen) {
    Object.assign(dot.style, { left: `${x(chosen) * 100}%`, top: `${y(chosen) * 100}%` });
    readout.replaceChildren(element("strong", {}, numberFormat.format(chosen.value)), momentText(chosen));
  }
  function pointermove({ clientX }) {
    const box = image.getBoundingClientRect();
    const distance = (candidate) => Math.abs(x(candidate) - (clientX - box.left) / box.width);
    point(points.reduce((a, b) => (distance(b) < distance(a) ? b : a)));
  }
  point(last);
  const ends = (name, ...texts) =>
    element(`div.${name}`, { "aria-hidden": true }, texts.map((text) => element("span", {}, text)));
  return [
    readout,
    element(
      "div.plot",
      {},
      ends("values", numberFormat.format(high), numberFormat.format(low)),
      element("div.area", { pointermove }, image, dot),
      ends("times", momentText(first), momentText(last)),
    ),
  ];
}

/** The chart of some records of one type: one that holds a series, or the points of one. */
function chart(items) {
  const rows = items.map((item) => item.entry.chart).filter(Boolean);
  const pointsOf = (figure) =>
    rows
      .flatMap(([times, ...figures]) =>
        times.map((spelling, index) => ({ spelling, time: momentOf(spelling), value: figures[figure]?.[index] })),
      )
      .filter(({ time, value }) => !isNaN(time) && typeof value === "number")
      .sort((a, b) => a.time - b.time);
  const isDrawn = (figure) =>
    rows.flatMap((row) => row[figure + 1] ?? []).filter((value) => value !== null).length > 1;
  const figures = (items[0]?.type.chart?.labels ?? [])
    .map((label, index) => ({ label, index }))
    .filter(({ index }) => isDrawn(index));
  const holder = element("div", {});
  const buttons = figures.map((figure) =>
    element("button", { type: "button", click: () => draw(figure) }, figure.label),
  );
  function draw(figure) {
    const points = pointsOf(figure.index);
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", figures[index] === figure));
    holder.replaceChildren(...(points.length > 1 ? plot(figure.label, points) : []));
  }
  if (figures.length > 0) draw(figures[0]);
  if (!holder.firstChild) return undefined;
  const choices = element("div.choices", { role: "group", "aria-label": "Figure" }, buttons);
  return element("figure.chart.card", {}, choices, holder);
}

const listChart = (items) => items[0]?.type.chart?.isOwn === false && chart(items);

// A list of similar records as a table, which a click on a heading sorts.

const fewestTableRows = 8;
const mostColumns = 9;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** The indices of a record's short texts, by the heading of their column. */
function cellsOf(item) {
  if (item.cells) return item.cells;
  const { subject, entry } = item;
  const cells = new Map([[subject.type.titleLabel, entry.title]]);
  const heading = item.type.subtitleLabel ?? subject.type.subtitleLabel;
  if (heading && entry.subtitle !== undefined && !cells.has(heading)) cells.set(heading, entry.subtitle);
  for (const [label, text, isLink] of subject.content("#facts") ?? []) {
    if (isLink !== true && !cells.has(textAt(label))) cells.set(textAt(label), text);
  }
  return (item.cells = cells);
}

/** The headings under which most records have something short that differs. None if too few. */
function columnsOf(items) {
  const sample = items.slice(0, pageSize);
  if (items.length < fewestTableRows || sample.some(({ subject }) => subject.type !== sample[0].subject.type)) return [];
  const headings = new Set(sample.flatMap((item) => [...cellsOf(item).keys()]));
  const columns = [...headings].filter((heading, position) => {
    const texts = sample.map((item) => cellsOf(item).get(heading)).filter((text) => text !== undefined);
    const isShort = texts.filter((text) => textAt(text).length <= 40).length * 5 >= texts.length * 4;
    return position === 0 || (texts.length * 2 >= sample.length && isShort && new Set(texts).size > 1);
  });
  return columns.length > 2 ? columns.slice(0, mostColumns) : [];
}

/** A number for a measure, a time or digits, so that they sort by value. Otherwise the text. */
function sortKey(index) {
  const text = table.texts[index];
  if (!Array.isArray(text)) return /^-?\d{1,15}(\.\d+)?(e[-+]?\d+)?$/.test(text) ? Number(text) : text;
  const [{ measure, day, instant }, more] = text;
  const number = more === undefined ? Number(measure ?? Date.parse(day ?? instant)) : NaN;
  return isNaN(number) ? textAt(index) : number;
}

/** Records without a value come last, in either direction. */
function sortedBy(items, { heading, direction }) {
  const keyed = items.map((item) => ({ item, key: sortKey(cellsOf(item).get(heading)) }));
  const compare = (a, b) =>
    typeof a === "number" && typeof b === "number" ? a - b : collator.compare(a, b);
  const { filled = [], blank = [] } = Object.groupBy(keyed, ({ key }) => (key === undefined ? "blank" : "filled"));
  filled.sort((a, b) => compare(a.key, b.key) * (direction === "ascending" ? 1 : -1));
  return filled.concat(blank).map(({ item }) => item);
}

function tableRow(item, columns) {
  const cells = columns.slice(1).map((heading) => {
    const index = cellsOf(item).get(heading);
    return element("td", { dir: "auto" }, index !== undefined && textAt(index).slice(0, 120));
  });
  const { screen } = item;
  const title = screen.type.hasDetails ? element("a", { href: screen.href() }, item.title) : item.title;
  return element("tr", {}, element("th", { scope: "row", dir: "auto" }, title), cells);
}

function tableHead(columns, sort, onSort) {
  const headings = columns.map((heading) => {
    const current = sort?.heading === heading && sort.direction;
    const click = () => onSort({ heading, direction: current === "ascending" ? "descending" : "ascending" });
    return element("th", { scope: "col", "aria-sort": current }, element("button", { type: "button", click }, heading));
  });
  return element("thead", {}, element("tr", {}, headings));
}

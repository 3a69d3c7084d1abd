// What depends on the reader: their locale and time zone, and what they type.

const dayFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
const timeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const numberFormat = new Intl.NumberFormat(undefined, {
  maximumFractionDigits: 8,
  roundingMode: "halfEven",
});
const moneyFormat = new Intl.NumberFormat(undefined, {
  ...numberFormat.resolvedOptions(),
  minimumFractionDigits: 2,
});

/** A piece of a text: words as they are, or a LocalValue. */
function localized(piece) {
  if (typeof piece === "string") return piece;
  if ("measure" in piece) return numberFormat.format(piece.measure);
  if ("money" in piece) return moneyFormat.format(piece.money);
  const [format, spelling] = "day" in piece ? [dayFormat, piece.day] : [timeFormat, piece.instant];
  return isNaN(Date.parse(spelling)) ? spelling : format.format(new Date(spelling));
}

const counted = (count, noun) => `${numberFormat.format(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Text as search compares it. A query is typed here, so this has to repeat SearchText.swift. */
function folded(text) {
  if (/^[\0-\x7f]*$/.test(text)) return text.toLowerCase();
  const letters = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "");
  return letters.replaceAll("ς", "σ").replaceAll("ß", "ss");
}

const searchWords = (query) => folded(query).split(/\s+/).filter(Boolean);
const hasAll = (text, words) => words.every((word) => text.includes(word));

/** The records that have every word, those with all of them in the title first. */
function matching(items, words) {
  if (words.length === 0) return items;
  const found = items.filter((item) => hasAll(item.searchText, words));
  const { best = [], rest = [] } = Object.groupBy(found, (item) =>
    hasAll(folded(item.title), words) ? "best" : "rest",
  );
  return best.concat(rest);
}

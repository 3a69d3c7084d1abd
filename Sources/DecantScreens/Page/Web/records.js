// What each record shows, as RecordTable wrote it.

const embedded = (id) => JSON.parse(document.getElementById(id).textContent);
const outline = embedded("outline");
const table = embedded("shown");
const byName = (list) => new Map(list.map((entry) => [entry.name, entry]));
const types = byName(
  outline.types.map((type) => ({ ...type, properties: byName(type.properties) })),
);

const localTexts = [];

function textAt(index) {
  const text = table.texts[index];
  return Array.isArray(text) ? (localTexts[index] ??= text.map(localized).join("")) : text;
}

class Item {
  static all = [];
  static at = (index) => (Item.all[index] ??= new Item(index));

  constructor(index) {
    const entry = table.records[index];
    const { steps, image, audio } = entry;
    Object.assign(this, { index, entry, steps, image, audio, type: types.get(entry.type) });
  }

  get title() {
    return textAt(this.entry.title);
  }

  get subtitle() {
    return textAt(this.entry.subtitle);
  }

  get caption() {
    return textAt(this.entry.caption);
  }

  get parent() {
    return this.index > 0 ? Item.at(this.entry.parent) : undefined;
  }

  /** The record that it stands for, or else itself. */
  get subject() {
    return Item.at(this.entry.subject ?? this.index);
  }

  /** The record whose screen a row leads to: its subject, or the whole of that from another reply. */
  get screen() {
    const { subject } = this;
    return Item.at(subject.entry.full ?? subject.index).subject;
  }

  /** The lists under it from other replies. One that was not recorded has no `items`. */
  get lists() {
    // As in an app, it keeps those of a row that has opened it.
    openers ??= Map.groupBy(table.records.filter(({ full, lists }) => full && lists), ({ full }) => full);
    const all = [...(this.entry.lists ?? []), ...(openers.get(this.index)?.[0].lists ?? [])];
    return [...Map.groupBy(all, ([title]) => title)].map(([title, same]) => ({
      title: textAt(title),
      items: same.find(([, found]) => found)?.[1].map(Item.at),
    }));
  }

  get searchText() {
    return (this.words ??= folded((this.entry.search ?? []).map(textAt).join("\n")));
  }

  get path() {
    return [...(this.parent?.path ?? []), ...this.steps];
  }

  /** The address of its screen, or with a property's name, of the list that it has there. */
  href(...steps) {
    const path = [...this.path, ...steps].map((step) => encodeURIComponent(step.toWellFormed()));
    return "#/" + path.join("/");
  }

  content(name) {
    return this.entry.contents[this.type.sections.findIndex((entry) => entry.name === name)];
  }

  /** The labelled texts of a section. `address` is a URL, and `chips` the items of a list. */
  lines(name) {
    return this.content(name).map(([label, index, more]) => {
      const text = textAt(index);
      const address = more === true && URL.canParse(text) ? new URL(text) : undefined;
      return { label: textAt(label), text, address, chips: more?.map?.(textAt) };
    });
  }

  /** The records of a section. */
  related(name) {
    return this.content(name).map(Item.at);
  }
}

const root = Item.at(0);
/** The indices of the records, by that of the record which holds them. */
let children;
/** The entries that have lists, by the index of the whole record that they open. */
let openers;

/**
 * What a path in the data leads to: a record, or else with `steps` and `items`, a list of one.
 * Undefined if it is neither.
 */
function placeAt(steps, item = root) {
  if (steps.length === 0) return { item, steps };
  const isOnTheWay = (index) =>
    table.records[index].steps.every((step, position) => step === (steps[position] ?? step));
  children ??= Map.groupBy(table.records.keys(), (index) => table.records[index].parent);
  const items = (children.get(item.index) ?? []).filter(isOnTheWay).map(Item.at);
  const taken = items[0]?.steps.length;
  if (taken <= steps.length) return placeAt(steps.slice(taken), items[0]);
  const isList = ({ kind, name }) => kind === "list" && name === steps[0];
  if (steps.length === 1 && item.type.sections.some(isList)) {
    return { item, steps, items: item.related(steps[0]) };
  }
  return items.length > 0 ? { item, steps, items } : undefined;
}

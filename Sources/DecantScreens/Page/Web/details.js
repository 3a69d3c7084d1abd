// The screen of one record: its header, and a section for each thing that it holds.

const shortList = 8;
const shortTable = 16;
/** Deeper records get a screen of their own. */
const deepestGroup = 5;

/** The host and the last part of the path, which together say most about a long address. */
function shortAddress({ host, pathname }) {
  const steps = pathname.split("/").filter(Boolean);
  return [host.replace(/^www\./, ""), ...(steps.length > 2 ? ["…", steps.at(-1)] : steps)].join(
    "/",
  );
}

function factValue({ text, address, chips }) {
  if (address) return outwardLink("a", address, shortAddress(address));
  if (!chips) return text;
  return element(
    "ul.chips",
    {},
    chips.map((chip) => element("li", {}, chip)),
  );
}

/** Labelled values. A long table comes in pages, and can be filtered. */
function factTable(facts, name) {
  if (facts.length === 0) return undefined;
  const holder = element("div", {});
  function draw(query) {
    const words = searchWords(query);
    const found = facts.filter(
      (fact) =>
        words.length === 0 || hasAll((fact.words ??= folded(`${fact.label} ${fact.text}`)), words),
    );
    const list = element("dl.facts.card", { hidden: found.length === 0 });
    const add = (fact) =>
      list.appendChild(
        element(
          "div",
          {},
          element("dt", {}, fact.label),
          element("dd", { dir: "auto" }, factValue(fact)),
        ),
      );
    const first = found.length <= shortTable + 4 ? found.length : shortTable;
    const nothing =
      found.length === 0 ? [element("p.empty.card", {}, `Nothing matches “${query}”.`)] : [];
    holder.replaceChildren(list, paged(found, add, { step: 100, first }), ...nothing);
  }
  draw("");
  return [facts.length > 40 && searchField(`Search ${name}`, "", draw), holder];
}

function partSection(item, { name, kind, label, needsHeading }, level) {
  if (kind === "table") {
    const facts = item.lines(name);
    if (facts.length === 0) return undefined;
    const heading = item === root && label === outline.title ? "Entries" : label;
    return section(
      heading,
      { level, count: facts.length },
      factTable(facts, heading.toLowerCase()),
    );
  }
  const items = item.related(name);
  if (items.length === 0) return undefined;
  if (kind === "group" && level < deepestGroup) {
    const sections = recordSections(items[0].subject, needsHeading ? level + 1 : level);
    if (sections.length === 0) return undefined;
    if (!needsHeading) return sections[0];
    const group = section(label, { level }, element("div.stack", {}, sections));
    group.className = "group";
    return group;
  }
  return listSection(label, items, item.href(name), level);
}

/** The first rows of a list, and a link to all of it. */
function listSection(label, items, href, level) {
  const isPlain = items.every(({ subject }) => !subject.type.hasDetails);
  const shown = items.length <= (isPlain ? 24 : shortList + 2) ? items : items.slice(0, shortList);
  const isPictured = hasPictures(shown);
  return section(
    label,
    { level, count: items.length },
    listChart(items),
    element(
      "ul.rows.card",
      {},
      shown.map((record) => row(record, isPictured)),
    ),
    shown !== items &&
      element("a.more", { href }, `Show all ${numberFormat.format(items.length)}`),
  );
}

function linkList(lines) {
  const links = lines.map(({ label, text, address }) => {
    const host = element("span", {}, address?.host.replace(/^www\./, "") ?? text);
    const words = element("span.words", {}, element("strong", {}, label), host);
    const link = address
      ? outwardLink("a.row.plain", address, words, icon("outward"))
      : element("div.row.plain", {}, words);
    return element("li", {}, link);
  });
  return links.length > 0 && element("ul.links.card", {}, links);
}

function mapLink([text, latitude, longitude]) {
  if (text === undefined) return undefined;
  const address = new URL(`https://www.openstreetmap.org/#map=13/${latitude}/${longitude}`);
  address.search = new URLSearchParams({ mlat: latitude, mlon: longitude });
  return linkList([{ label: textAt(text), address }]);
}

/** The lists that an app loads for a record, as far as they were recorded. */
function recordedSections(item) {
  return item.lists.filter(({ items }) => items).map(({ title, items }) => {
    if (items.length === 0) return section(title, {}, element("p.muted", {}, "None"));
    return listSection(title, items, `${item.href()}?${new URLSearchParams({ list: title })}`, 2);
  });
}

function missingNote(item) {
  const titles = item.lists.filter(({ items }) => !items).map(({ title }) => title);
  if (item.entry.full === null) titles.unshift("the whole record");
  const note = `Not in the recording, but an app would load: ${titles.join(", ")}.`;
  return titles.length > 0 ? [element("p.muted.note", {}, note)] : [];
}

/** `related` come before the facts, of which an API's records have many. */
function recordSections(item, level, related = []) {
  const sections = [];
  // Inside a group, the group's own heading serves for what comes first.
  const add = (label, content) => {
    if (!content) return;
    const needsHeading = level === 2 || sections.length > 0;
    sections.push(
      needsHeading ? section(label, { level }, content) : element("section", {}, content),
    );
  };
  for (const entry of item.type.sections) {
    if (entry.kind === "body") {
      for (const { label, text } of item.lines(entry.name)) {
        sections.push(section(label, { level }, element("p.prose", { dir: "auto" }, text)));
      }
    } else if (entry.kind === "facts") {
      sections.push(...related.splice(0));
      add(entry.label, factTable(item.lines(entry.name), "details"));
    } else if (entry.kind === "chart") {
      sections.push(...[chart([item])].filter(Boolean));
    } else if (entry.kind === "place") {
      add(entry.label, mapLink(item.content(entry.name)));
    } else if (entry.kind === "links") {
      add(entry.label, linkList(item.lines(entry.name)));
    } else {
      const part = partSection(item, entry, level);
      if (part) sections.push(part);
    }
  }
  return [...sections, ...related];
}

function detailScreen(item) {
  const { title, caption, image, audio } = item;
  const header = element(
    "header",
    {},
    pageHeading(title),
    caption && element("p.muted", { dir: "auto" }, caption),
    audio && player(audio, title, item.type.autoplay),
  );
  const sections = [...recordSections(item, 2, recordedSections(item)), ...missingNote(item)];
  if (sections.length === 0 && !image && !audio && !caption) {
    sections.push(element("p.empty.card", {}, "There is nothing more to show."));
  }
  const { imageWidth } = item.type;
  const hero = image && picture(image, imageWidth < 0.5 ? ".hero.small" : ".hero", title);
  hero?.style.setProperty("--share", imageWidth);
  const selector = image && imageWidth >= 0.5 ? "article.record.pictured" : "article.record";
  return {
    title,
    content: [element(selector, {}, hero, element("div.stack", {}, header, sections))],
  };
}

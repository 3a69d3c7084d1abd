// swift-format-ignore-file
// Written by Scripts/embed-text from DecantScreens/Page/Web. Edit the files there.

enum WebFiles {
  static let texts: [String: String] = [
    "api.js": ####"""
// The API's documentation: its endpoints, and for each its parameters, call, types and an example.

const endpoints = byName(outline.api?.endpoints ?? []);
const endpointHref = ({ name }) => `#/?api=${encodeURIComponent(name.toWellFormed())}`;
const code = (text) => element("code", {}, text);
const methodMark = (method) => element("span.kind.method", {}, method);

function definitions(entries) {
  const lines = entries.filter(([, value]) => value);
  const line = ([term, value]) => element("div", {}, element("dt", {}, term), element("dd", {}, value));
  return element("dl.facts.card", {}, lines.map(line));
}

function typeListing(label, names) {
  const texts = names.flatMap((name) => outline.declarations.find((entry) => entry.name === name)?.text ?? []);
  return texts.length > 0 && swiftListing(texts.join("\n"), label);
}

function overviewScreen() {
  const { baseURL, credential, error, errorTypes } = outline.api;
  const list = element("ul.rows.card", {});
  function draw(query) {
    const words = searchWords((visit.query = query));
    const found = [...endpoints.values()].filter(({ name, method, label }) =>
      hasAll(folded(`${method} ${label} ${name}`), words),
    );
    const rows = found.map((endpoint) => {
      const text = element(
        "span.words",
        {},
        element("strong", {}, code(endpoint.label)),
        element("span", {}, endpoint.summary ?? endpoint.name),
      );
      const link = element("a.row", { href: endpointHref(endpoint) }, methodMark(endpoint.method), text, icon("forward"));
      return element("li", {}, link);
    });
    list.replaceChildren(...(rows.length > 0 ? rows : [element("li.empty", {}, `Nothing matches “${query}”.`)]));
  }
  draw(visit.query);
  const heading = element("div", {}, pageHeading("API"), element("p.muted", {}, counted(endpoints.size, "endpoint")));
  const facts = definitions([
    ["Base URL", code(baseURL)],
    ["Credential", credential ?? "None was recorded"],
    ["Body of a failure", error && code(error)],
  ]);
  return {
    title: "API",
    content: [
      element("div.heading", {}, heading, searchField("Search", visit.query, draw)),
      element("div.stack", {}, facts, section("Endpoints", {}, list), typeListing("Failures", errorTypes)),
    ],
  };
}

function endpointScreen(endpoint) {
  const { name, method, label, summary, swift, parameters, paging, calls } = endpoint;
  const described = parameters.map(({ key, place, type, example }) => [
    code(key),
    [code(type), ` in the ${place === "argument" ? "operation" : place}`, example && `, such as ${example.slice(0, 80)}`],
  ]);
  const replies = member((roots.wire ??= embedded("wire")), name) ?? [];
  const links = calls.flatMap((target, position) => {
    const steps = [name, String(position)];
    const words = element("span.words", {}, code(target));
    return placeAt(steps) ? element("li", {}, element("a.row", { href: root.href(...steps) }, words, icon("forward"))) : [];
  });
  const content = element(
    "div.stack",
    {},
    element("header", {}, pageHeading(name), element("p.route", {}, methodMark(method), code(label)), summary && element("p.muted", {}, summary)),
    swiftListing(swift, "Swift call"),
    described.length > 0 && section("Parameters", {}, definitions(described)),
    paging && section("Pages", {}, element("p", {}, paging)),
    element(
      "div.pair",
      {},
      typeListing("Types", endpoint.types),
      replies.length > 0 && jsonListing("Recorded example", replies[0]),
    ),
    links.length > 0 && section("Recorded calls", { count: links.length }, element("ul.rows.card", {}, links)),
  );
  return { title: name, content: [content] };
}

"""####,
    "chart.js": ####"""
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

"""####,
    "details.js": ####"""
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

"""####,
    "elements.js": ####"""
// The pieces that screens are built from. Data reaches the page only as text nodes and attributes.

/** An element such as "p.muted". Children that are false, null or undefined are left out. */
function element(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

const iconPaths = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l4 4",
  outward: "M8 16l9-9M9 7h8v8",
  code: "M8 8l-4 4 4 4M16 8l4 4-4 4M13.5 5l-3 14",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4",
  failed: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4M2 2l20 20",
};

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: iconPaths[name] }),
  );

const pageHeading = (text) =>
  element(
    text.length > 48 || /\S{20}/.test(text) ? "h1.long" : "h1",
    { tabindex: -1, dir: "auto" },
    text,
  );

function section(label, { level = 2, count }, ...content) {
  const total = count > 1 && element("small", {}, numberFormat.format(count));
  const heading = element(
    level > 2 ? "h3" : "h2",
    { "aria-level": level > 3 && level },
    label,
    total && " ",
    total,
  );
  return element("section", {}, heading, ...content);
}

function outwardLink(selector, address, ...content) {
  return element(
    selector,
    { href: address.href, target: "_blank", rel: "noopener noreferrer" },
    ...content,
  );
}

function searchField(label, value, onInput) {
  const input = element("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    autocomplete: "off",
    value,
    input: () => onInput(input.value),
  });
  return element("label.search.card", { role: "search" }, icon("search"), input);
}

/**
 * Adds `step` entries to a list at a time, so that a long one opens at once, and returns the
 * button that adds more. `add` draws one entry.
 */
function paged(entries, add, { step, first = step, onGrow, loadsOnScroll = false }) {
  let shown = 0;
  const button = element("button.more", { type: "button" });
  const observer = new IntersectionObserver(
    (changes) => changes.at(-1).isIntersecting && button.isConnected && grow(step),
    { rootMargin: "900px" },
  );
  function grow(count) {
    const added = entries.slice(shown, shown + count).map(add);
    shown += added.length;
    button.hidden = shown >= entries.length;
    button.textContent = `Show more (${numberFormat.format(entries.length - shown)})`;
    observer.disconnect();
    if (loadsOnScroll && !button.hidden) observer.observe(button);
    onGrow?.(shown);
    return added;
  }
  button.addEventListener("click", () => {
    // The button may go, and the keyboard should go on from what it brought.
    const [next] = grow(step);
    const target = next.querySelector("a") ?? next;
    if (target === next) next.tabIndex = -1;
    target.focus({ preventScroll: true });
  });
  grow(first);
  return button;
}

"""####,
    "inspector.js": ####"""
// What Decant did: a value as it came and as the models see it, its Swift type, and the findings.

const longestListing = 1500;
const roots = {};

// The payload puts a dot before each key, which keeps the keys' order and keeps them apart from
// what every object inherits. A number that a double would change comes as {n: "its spelling"}.
const spelling = (value) => (typeof value === "number" ? String(value) : value?.n);
const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !("n" in value);
const member = (value, step) =>
  Array.isArray(value) ? value[step] : isObject(value) ? value["." + step] : undefined;

/** The [key, value] pairs of an object, or the [index, value] pairs of an array. */
function pairs(value) {
  if (Array.isArray(value)) return value.map((item, index) => [index, item]);
  return isObject(value) ? Object.entries(value).map(([key, item]) => [key.slice(1), item]) : [];
}

/** The wire's value at some steps from a record, and its path. Numbered keys give the record's. */
function onWire(item, [name, ...rest]) {
  const start = item.parent
    ? onWire(item.parent, item.steps)
    : { value: (roots.wire ??= embedded("wire")), path: [] };
  if (name === undefined || start.isFinal) return start;
  const { key, wrappers = [], packing } = item.type.properties.get(name);
  let { value, path } = start;
  // An endpoint's replies are listed whole, and what it returns may be inside each.
  const inner = item === root && rest.length > 0 ? (endpoints.get(name)?.resultKeys ?? []) : [];
  for (const step of [key, ...wrappers, ...rest.toSpliced(1, 0, ...inner)]) {
    // After a repair of a key or a shape, the nearest thing that is certain is the parent.
    if (packing || member(value, step) === undefined) return { value, path, isFinal: true };
    [value, path] = [member(value, step), [...path, step]];
  }
  return { value, path };
}

const token = (kind, text) => element(`span.token-${kind}`, {}, text);
const listing = (label, nodes) =>
  element("pre.card", { tabindex: 0, role: "group", "aria-label": label }, nodes);

function jsonListing(label, top) {
  const nodes = [];
  let lines = 0;
  function write(value, indent) {
    if (typeof value === "string") return nodes.push(token("string", JSON.stringify(value)));
    if (!Array.isArray(value) && !isObject(value)) {
      return nodes.push(token("literal", spelling(value) ?? String(value ?? null)));
    }
    const [members, isArray] = [pairs(value), Array.isArray(value)];
    nodes.push(isArray ? "[" : "{");
    for (const [position, [key, item]] of members.entries()) {
      nodes.push(`${position > 0 ? "," : ""}\n${indent}  `);
      if (++lines > longestListing) {
        nodes.push(token("comment", `… ${numberFormat.format(members.length - position)} more`));
        break;
      }
      if (!isArray) nodes.push(token("key", JSON.stringify(key)), ": ");
      write(item, indent + "  ");
    }
    nodes.push((members.length > 0 ? `\n${indent}` : "") + (isArray ? "]" : "}"));
  }
  write(top, "");
  return section(label, {}, listing(label, nodes));
}

function swiftListing(source, label = "Swift") {
  const nodes = source
    .split(/(\/\/.*|\b(?:struct|enum|indirect|let|var|case|typealias|func|async|throws)\b)/)
    .map((text, index) =>
      index % 2 ? token(text.startsWith("//") ? "comment" : "keyword", text) : text,
    );
  return section(label, {}, listing(label, nodes));
}

/** A finding stands for its repeats, so it concerns every record at the same place in the model. */
function findingList(path) {
  const isWithin = (finding) => path.every((step, index) => step === finding.path[index]);
  const findings = [...outline.findings].sort((a, b) => isWithin(b) - isWithin(a));
  const entries = findings.map((finding) => {
    const here = path.length > 1 && isWithin(finding) ? "In this record · " : "";
    const times = finding.count > 1 ? ` · ${numberFormat.format(finding.count)} times` : "";
    const place = element("small", {}, here + finding.place + times);
    const kind = element(`span.kind.${finding.kind}`, {}, finding.kind);
    return element("li.finding", {}, kind, element("div", {}, finding.message, place));
  });
  const nothing = element(
    "li.finding.muted",
    {},
    "The data fits its schema: nothing was repaired or lost.",
  );
  return section(
    "Findings",
    { count: entries.length },
    element("ul.rows.card", {}, entries.length > 0 ? entries : nothing),
  );
}

function decisionList(decisions) {
  const entries = decisions.map(({ subject, reason }) =>
    element("div", {}, element("dt", {}, element("code", {}, subject)), element("dd", {}, reason)),
  );
  return entries.length > 0 && section("Decisions", {}, element("dl.facts.card", {}, entries));
}

function inspectorScreen({ item, steps }, name, isMain) {
  const wire = onWire(item, steps);
  const path = [...item.path, ...steps];
  const clean = path.reduce(member, (roots.clean ??= embedded("clean")));
  const type = steps.length > 0 ? types.get(item.type.properties.get(steps[0]).type) : item.type;
  const swift = outline.declarations.find(
    (entry) => entry.name === (type?.name ?? "").split(/[.<]/)[0],
  );
  // The root is not on the wire, so a lone document is shown without it.
  const only = (value) =>
    path.length === 0 && pairs(value).length === 1 ? pairs(value)[0][1] : value;
  const content = element(
    "div.stack",
    {},
    element(
      "header",
      {},
      pageHeading("What Decant did"),
      element("p.muted", { dir: "auto" }, name),
    ),
    element(
      "div.pair",
      {},
      jsonListing("On the wire", only(wire.value)),
      jsonListing("Clean", only(clean)),
    ),
    element(
      "div.pair",
      {},
      swift && swiftListing(swift.text),
      decisionList([...(isMain ? outline.decisions : []), ...(type?.decisions ?? [])]),
    ),
    findingList(wire.path),
  );
  return { title: `What Decant did: ${name}`, content: [content] };
}

"""####,
    "lists.js": ####"""
// Screens of many records: a list, a grid or sections, with search.

const pageSize = 60;

function rowWords(item) {
  const subtitle = item.subtitle?.slice(0, 240);
  return element(
    "span.words",
    {},
    element("strong", { dir: "auto" }, item.title),
    subtitle && element("span", { dir: "auto" }, subtitle),
  );
}

/** Whether a list has a column of pictures. Its first records speak for the rest. */
const hasPictures = (items) => items.slice(0, pageSize).some((item) => item.image);

function row(item, isPictured) {
  const { screen } = item;
  if (!screen.type.hasDetails)
    return element("li", {}, element("div.row.plain", {}, rowWords(item)));
  const thumbnail = isPictured && picture(item.image);
  const link = element("a.row", { href: screen.href() }, thumbnail, rowWords(item), icon("forward"));
  return element("li", {}, link);
}

function tile(item) {
  const link = element(
    "a.tile",
    { href: item.screen.href() },
    picture(item.image),
    rowWords(item),
  );
  return element("li", {}, link);
}

/** Prepares search in short slices, so that neither opening nor the first key has to wait. */
function prepareSearch(items, start = 0) {
  if (start >= items.length) return;
  setTimeout(() => {
    items.slice(start, start + 500).forEach((item) => item.searchText);
    prepareSearch(items, start + 500);
  });
}

const wideScreen = matchMedia("(min-width: 760px)");

/**
 * `visit` holds the query, the table's order and how many rows were shown, and is kept for coming
 * back. Only a search shows the records of `others`, which the recorded searches have found.
 */
function listScreen(title, items, layout, visit, others = []) {
  const groups =
    layout === "sections"
      ? items.map((group) => ({ group, rows: group.related(outline.rows) }))
      : [{ rows: items }];
  const entries = groups.flatMap(({ rows }) => rows);
  const isPictured = hasPictures(entries);
  const status = element("p.muted", { role: "status" });
  const results = element(layout === "sections" ? "div.stack.sections" : "div", {});

  const toggle = element("button.toggle.card", { type: "button" }, "Table");
  toggle.addEventListener("click", () => {
    visit.isTable = !visit.isTable;
    draw(pageSize);
  });
  const columns = layout === "sections" ? [] : columnsOf(items);
  const lines = (item) => `${item.title}\n${item.subtitle}`;
  const known = new Set(others.length > 0 ? items.map(lines) : []);
  const extra = others.filter((item) => !known.has(lines(item)));

  function drawTable(found) {
    const body = element("tbody", {});
    const head = tableHead(columns, visit.sort, (sort) => {
      visit.sort = sort;
      draw(pageSize);
      results.querySelector("[aria-sort] button").focus();
    });
    const frame = { tabindex: 0, role: "group", "aria-label": title, hidden: found.length === 0 };
    results.append(element("div.sheet.card", frame, element("table", {}, head, body)));
    return ({ item }) => body.appendChild(tableRow(item, columns));
  }

  function drawRows() {
    let list, group;
    return (entry) => {
      if (!list || entry.group !== group) {
        list = element(layout === "grid" ? "ul.grid" : "ul.rows.spread.card", {});
        group = entry.group;
        results.insertBefore(
          group ? section(group.title, {}, list) : list,
          results.querySelector(".more"),
        );
      }
      return list.appendChild(layout === "grid" ? tile(entry.item) : row(entry.item, isPictured));
    };
  }

  function draw(first) {
    const words = searchWords(visit.query);
    const isTable = columns.length > 0 && visit.isTable === true && wideScreen.matches;
    const searched = words.length > 0 ? extra : [];
    const found = groups.flatMap(({ group, rows }) => {
      const heading = folded(group?.title ?? "");
      const wanted = words.filter((word) => !heading.includes(word));
      const matches = matching(rows.concat(searched), wanted);
      return (isTable && visit.sort ? sortedBy(matches, visit.sort) : matches).map((item) => ({ item, group }));
    });
    const total = counted(entries.length + searched.length, "record");
    status.textContent =
      words.length === 0 ? total : `${numberFormat.format(found.length)} of ${total}`;
    toggle.setAttribute("aria-pressed", isTable);
    results.replaceChildren();
    const add = isTable ? drawTable(found) : drawRows();
    const onGrow = (shown) => (visit.shown = shown);
    results.append(paged(found, add, { step: pageSize, first, onGrow, loadsOnScroll: true }));
    if (found.length > 0) return;
    const message =
      entries.length > 0 ? `Nothing matches “${visit.query}”.` : "There are no records.";
    results.append(element("p.empty.card", {}, message));
  }

  draw(Math.max(visit.shown ?? 0, pageSize));
  prepareSearch(entries);
  const search = searchField("Search", visit.query, (query) => {
    visit.query = query;
    draw(pageSize);
    rememberSoon();
  });
  const tools = element("div.tools", {}, columns.length > 0 && toggle, search);
  const heading = element("div", {}, pageHeading(title), status);
  return {
    title,
    content: [
      element("div.heading", {}, heading, entries.length + extra.length > 0 && tools),
      listChart(entries),
      results,
    ].filter(Boolean),
  };
}

"""####,
    "media.js": ####"""
// Pictures and sounds, from the web or from the assets beside the page.

/** A picture with its states. Without a description it is decoration beside a title. */
function picture(address, selector = "", description = "") {
  const frame = element(`span.picture${selector}`, { "data-state": address ? "loading" : "none" });
  if (!address) {
    frame.append(icon("picture"));
    return frame;
  }
  const image = element("img", {
    alt: description,
    loading: description ? "eager" : "lazy",
    load: () => (frame.dataset.state = "loaded"),
    error: () => {
      frame.dataset.state = "failed";
      frame.title = "The picture could not be loaded";
      if (description) frame.setAttribute("role", "img");
      frame.replaceChildren(icon("failed"));
    },
    src: address,
  });
  frame.append(image);
  return frame;
}

/** A player that starts on arrival if the plan says so, and the browser allows that. */
function player(address, title, autoplay) {
  const audio = element("audio", {
    controls: "",
    autoplay: autoplay && "",
    "aria-label": `Sound of ${title}`,
    error: () =>
      audio.replaceWith(element("p.muted", { role: "status" }, "The sound could not be loaded.")),
    src: address,
  });
  return audio;
}

function stopSounds() {
  for (const audio of document.querySelectorAll("audio")) {
    // A sound that is still loading would otherwise start after its screen has gone.
    audio.autoplay = false;
    audio.pause();
  }
}

"""####,
    "navigation.js": ####"""
// Addresses and history. "#/Missions/3" is a place in the data, "?q=" a search, "?inspect" its
// inspector, "#/?all" the documents, and "#/" the first screen. An API has "#/?tab=" and
// "#/?api", and "?list=" is a list under a record.

const mainItems = table.main.map(Item.at);
const hasOverview = outline.main !== undefined && outline.hasOverview;

/** What is kept of the current screen, for coming back to it. */
let visit = {};
let rememberTimer;

function currentAddress() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const parameters = new URLSearchParams(query);
  try {
    return {
      base: `#/${path}`,
      parameters,
      steps: path ? path.split("/").map(decodeURIComponent) : [],
    };
  } catch {
    return { base: `#/${path}`, parameters, steps: [path] };
  }
}

function remember() {
  clearTimeout(rememberTimer);
  const { base, parameters } = currentAddress();
  if (visit.query) parameters.set("q", visit.query);
  else parameters.delete("q");
  const query = String(parameters).replace(/=(&|$)/g, "$1");
  history.replaceState({ ...visit, scroll: scrollY }, "", query ? `${base}?${query}` : base);
}

/** Browsers limit how often a page may change its history. */
function rememberSoon() {
  clearTimeout(rememberTimer);
  rememberTimer = setTimeout(remember, 250);
}

/** The screen at an address, its name, and the place in the data that its inspector shows. */
function screenAt({ steps, parameters }) {
  if (steps.length === 0 && outline.api) return apiScreenAt(parameters) ?? notFound;
  if (steps.length === 0 && !parameters.has("all") && outline.main) {
    const place = placeAt(outline.main) ?? placeAt(outline.main.slice(0, 1)) ?? placeAt([]);
    const draw =
      outline.layout === "detail" && mainItems.length > 0
        ? () => detailScreen(mainItems[0].subject)
        : () => listScreen(outline.title, mainItems, outline.layout, visit);
    return { place, name: outline.title, isMain: true, draw };
  }
  const place = placeAt(steps);
  if (place?.items) {
    const name = place.item.type.properties.get(place.steps[0]).label;
    return { place, name, draw: () => listScreen(name, place.items, "list", visit) };
  }
  if (place) {
    const { item } = place;
    const list = item.screen.lists.find(({ title }) => title === parameters.get("list"));
    if (list?.items) return { draw: () => listScreen(list.title, list.items, "list", visit) };
    const isMain = item === root && !outline.main;
    return { place, name: item.title, isMain, draw: () => detailScreen(item.screen) };
  }
  return notFound;
}

const notFound = {
  draw() {
    const message = element("p.empty", {}, "This address leads to nothing in the data.");
    return { title: "Not found", content: [pageHeading("Not found"), message] };
  },
};

/** The tab that some parameters name. Undefined for the overview. */
function tabAt(parameters) {
  if (parameters.has("api")) return undefined;
  return parameters.has("tab") ? table.tabs.find(({ title }) => title === parameters.get("tab")) : table.tabs[0];
}

function apiScreenAt(parameters) {
  const tab = tabAt(parameters);
  if (tab) {
    const { title, layout, records, found } = tab;
    const draw = () => {
      const screen = listScreen(title, (records ?? []).map(Item.at), layout, visit, found.map(Item.at));
      const note = element("p.muted.note", {}, "The recording lacks this tab's call.");
      return records ? screen : { title, content: [screen.content[0], note] };
    };
    return { draw };
  }
  if (parameters.has("tab")) return undefined;
  if (!parameters.get("api")) return { draw: overviewScreen };
  const endpoint = endpoints.get(parameters.get("api"));
  return endpoint && { draw: () => endpointScreen(endpoint) };
}

function tabLinks(parameters) {
  const tab = (label, href, isCurrent, selector = "a.tab") =>
    element(selector, { href, "aria-current": isCurrent && "page" }, element("span", {}, label));
  if (!outline.api) {
    const isAll = parameters.has("all");
    return [tab(outline.title, "#/", !isAll), hasOverview && tab(root.title, "#/?all", isAll)];
  }
  const current = tabAt(parameters);
  const href = ({ title }) => `#/?${new URLSearchParams({ tab: title })}`;
  return [
    ...table.tabs.map((entry) => tab(entry.title, href(entry), entry === current)),
    tab("API", "#/?api", !current, "a.tab.pinned"),
  ];
}

function drawBar({ base, steps, parameters }, canInspect) {
  const all = parameters.has("all") ? "all" : "";
  let links = tabLinks(parameters);
  if (steps.length > 0 || parameters.has("inspect") || parameters.get("api")) {
    // After a deep link there is nothing to go back to, so the link leads up instead.
    const above = parameters.has("api") ? "#/?api" : "#/";
    const href = parameters.has("inspect") ? base + (all && "?all") : above;
    const label = visit.from ?? (parameters.has("inspect") ? "Back" : outline.title);
    const back = {
      href,
      "aria-label": `Back to ${label}`,
      "data-back": visit.from !== undefined && "",
    };
    links = [element("a", back, icon("back"), element("span", {}, label))];
  }
  const inspect = element(
    "a",
    { href: `${base}?${all && "all&"}inspect` },
    icon("code"),
    "Inspect",
  );
  const isOffered = canInspect && !parameters.has("inspect");
  const navigation = element("nav", { "aria-label": "Screens" }, links);
  document.getElementById("bar").replaceChildren(navigation, ...(isOffered ? [inspect] : []));
}

function show({ isFirst = false } = {}) {
  clearTimeout(rememberTimer);
  stopSounds();
  const address = currentAddress();
  const needsData = address.parameters.has("inspect") || address.parameters.get("api");
  if (needsData && document.readyState === "loading") {
    return addEventListener("DOMContentLoaded", () => show({ isFirst }));
  }
  visit = { ...history.state, query: address.parameters.get("q") ?? "" };
  const { place, name, isMain, draw } = screenAt(address);
  const screen =
    place && address.parameters.has("inspect") ? inspectorScreen(place, name, isMain) : draw();
  visit.title = screen.title;
  document.title =
    screen.title === outline.title ? screen.title : `${screen.title} – ${outline.title}`;
  const main = document.getElementById("screen");
  main.replaceChildren(...screen.content);
  drawBar(address, Boolean(place));
  document.querySelector("#bar [aria-current]")?.scrollIntoView({ inline: "nearest" });
  scrollTo(0, visit.scroll ?? 0);
  if (isFirst) return;
  const followed = [...main.querySelectorAll("a")].find(
    (link) => link.getAttribute("href") === visit.followed,
  );
  (followed ?? main.querySelector("h1")).focus({ preventScroll: true });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (link.hasAttribute("data-back")) return history.back();
  visit.followed = link.getAttribute("href");
  remember();
  history.pushState({ from: visit.title }, "", visit.followed);
  show();
});

document.addEventListener("keydown", (event) => {
  const search = document.querySelector("input[type=search]");
  if (event.key !== "/" || !search || event.target.matches("input")) return;
  event.preventDefault();
  search.focus();
});

history.scrollRestoration = "manual";
// A narrow screen has no room for a table.
wideScreen.addEventListener("change", () => visit.isTable && (remember(), show()));
addEventListener("popstate", () => show());
addEventListener("scroll", rememberSoon, { passive: true });
show({ isFirst: true });

"""####,
    "page.css": ####"""
/* Colours. A plan may set --background, --card and --accent; the rest follow from those. */
:root {
  color-scheme: light dark;
  --background: light-dark(#f6f4f1, #141316);
  --card: light-dark(#ffffff, #211f24);
  --accent: light-dark(#a1224f, #ff9dba);
  --text: light-dark(#1e1b1f, #f4f2f5);
  --muted: color-mix(in srgb, var(--text) 68%, var(--card));
  --line: color-mix(in srgb, var(--text) 11%, transparent);
  --wash: color-mix(in srgb, var(--text) 5%, transparent);
  --radius: 14px;
  --gutter: clamp(16px, 4vw, 32px);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
  scroll-padding-top: 72px;
}
[data-appearance="light"] { color-scheme: light; }
[data-appearance="dark"] { color-scheme: dark; }

* { box-sizing: border-box; }
body {
  margin: 0;
  background: var(--background);
  color: var(--text);
  font: 16px/1.45 -apple-system, Inter, "Segoe UI", system-ui, sans-serif;
  overflow-wrap: anywhere;
}
h1, h2, h3, p, ul, dl, dd, pre { margin: 0; padding: 0; }
ul { list-style: none; }
a { color: var(--accent); text-decoration: none; }
dd a:hover, .links a:hover { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
h1:focus-visible { outline: none; }
[hidden] { display: none !important; }
.icon { width: 20px; height: 20px; flex: none; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }

/* The frame */
.bar {
  position: sticky;
  top: 0;
  z-index: 1;
  border-bottom: 1px solid var(--line);
  background: color-mix(in srgb, var(--background) 88%, transparent);
  -webkit-backdrop-filter: blur(16px);
  backdrop-filter: blur(16px);
}
#bar, main { max-width: 1080px; margin: auto; padding-inline: var(--gutter); }
#bar { display: flex; align-items: center; justify-content: space-between; gap: 12px; height: 52px; }
#bar nav { display: flex; gap: 4px; min-width: 0; margin-left: -12px; padding: 4px; overflow-x: auto; }
#bar a { display: flex; align-items: center; gap: 6px; padding: 7px 10px; border-radius: 9px; font-size: 15px; font-weight: 500; white-space: nowrap; }
#bar a:hover { background: var(--wash); }
#bar a span { max-width: 44vw; overflow: hidden; text-overflow: ellipsis; }
#bar .tab { color: var(--muted); }
#bar .pinned { position: sticky; right: -4px; background: var(--background); }
#bar .tab[aria-current] { color: var(--text); font-weight: 600; }
#bar > a { margin-right: -10px; }
main { padding-block: clamp(20px, 4vw, 40px) 64px; }
h1 { font-size: clamp(26px, 4vw, 36px); line-height: 1.15; letter-spacing: -0.022em; }
h1.long { font-size: clamp(21px, 3vw, 27px); line-height: 1.25; }
h2, h3 { margin-bottom: 10px; font-size: 17px; font-weight: 650; letter-spacing: -0.01em; }
h3 { color: var(--muted); font-size: 14px; letter-spacing: 0; }
h2 small, h3 small { margin-left: 8px; color: var(--muted); font-size: 14px; font-weight: 400; }
.muted { color: var(--muted); }
.card { border: 1px solid var(--line); border-radius: var(--radius); background: var(--card); }
.stack { display: flex; flex-direction: column; gap: 28px; min-width: 0; }
.stack .stack { gap: 18px; }
.empty { padding: 56px 20px; color: var(--muted); text-align: center; }
.more { display: block; width: 100%; margin-top: 8px; padding: 10px; border: 0; border-radius: 10px; background: none; color: var(--accent); font: inherit; font-size: 15px; font-weight: 500; text-align: center; cursor: pointer; }
.more:hover { background: var(--wash); }

/* Lists and grids */
.heading { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 14px 32px; margin-bottom: 24px; }
.heading p { margin-top: 4px; font-size: 15px; }
.search { display: flex; align-items: center; gap: 8px; padding: 0 12px; border-radius: 11px; color: var(--muted); }
.search input { flex: 1; min-width: 0; height: 42px; border: 0; outline: 0; background: none; color: var(--text); font: inherit; }
.search input::placeholder { color: var(--muted); }
.search:focus-within { outline: 2px solid var(--accent); }
.heading .search { width: 100%; }
section > .search { margin-bottom: 10px; }
.rows { overflow: hidden; }
.rows li + li, .facts > div + div, .links li + li { border-top: 1px solid var(--line); }
.row { display: flex; align-items: center; gap: 14px; height: 100%; min-height: 46px; padding: 10px 14px; color: inherit; outline-offset: -2px; border-radius: inherit; }
a.row:hover, a.tile:hover { background: var(--wash); }
.row > .icon { width: 16px; color: var(--muted); opacity: 0.6; }
.words { display: grid; flex: 1; gap: 1px; min-width: 0; }
.words > * { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
.words strong { font-weight: 580; line-height: 1.3; }
.words span { color: var(--muted); font-size: 14px; -webkit-line-clamp: 1; }
.plain { min-height: 42px; padding-block: 8px; }
.plain .words { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; column-gap: 20px; }
.plain .words > * { display: block; }
.plain strong { font-weight: 450; }
.plain .words span { font-size: 15px; }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(clamp(140px, 22vw, 220px), 1fr)); gap: clamp(12px, 2vw, 20px); }
.tile { display: flex; flex-direction: column; height: 100%; overflow: hidden; color: inherit; text-align: center; }
.grid li { border: 1px solid var(--line); border-radius: var(--radius); }
.tile { border-radius: inherit; }
.tile .picture { margin: 13%; aspect-ratio: 1; }
.tile .words { align-content: start; padding: 12px; background: var(--card); }

/* Pictures are loading, loaded or failed. */
.picture { position: relative; display: grid; flex: none; place-items: center; overflow: hidden; border-radius: 10px; background: var(--wash); color: var(--muted); }
.picture img { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; opacity: 0; }
.picture[data-state="loaded"] { background: none; }
.picture[data-state="loaded"] img { opacity: 1; transition: opacity 0.15s; }
.picture[data-state="loading"]::before { content: ""; width: 20px; height: 20px; border: 2px solid var(--line); border-top-color: var(--muted); border-radius: 50%; animation: spin 0.9s linear infinite; }
.picture > .icon { width: clamp(20px, 22%, 36px); height: auto; opacity: 0.6; }
.row .picture { width: 56px; height: 56px; }
.row .picture img { object-fit: cover; }
.hero { width: calc(var(--share) * 100%); height: 160px; margin-inline: auto; border-radius: var(--radius); }
.hero[data-state="loaded"] { height: auto; border-radius: 0; }
.hero[data-state="loaded"] img { position: static; width: auto; min-width: 96px; max-width: 100%; height: auto; max-height: 460px; border-radius: var(--radius); }
.hero.small { max-width: 128px; max-height: 128px; margin-inline: 0; aspect-ratio: 1; height: auto; }
@keyframes spin { to { rotate: 1turn; } }
@media (prefers-reduced-motion: reduce) { *, ::before { animation: none !important; transition: none !important; } }

/* One record */
.record { display: grid; grid-template-columns: minmax(0, 1fr); gap: 24px; max-width: 760px; margin-inline: auto; }
.record > .stack > header p { margin-top: 6px; font-size: 18px; }
audio { display: block; width: 100%; margin-top: 18px; }
.prose { line-height: 1.62; white-space: pre-line; }
.facts > div { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 16px; padding: 9px 14px; font-size: 15px; }
.facts dt { color: var(--muted); }
.facts dd { max-height: 16em; overflow-y: auto; font-variant-numeric: tabular-nums; white-space: pre-line; }
.facts dd a { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; outline-offset: -2px; }
.chips { display: flex; flex-wrap: wrap; gap: 5px; }
.chips li { padding: 1px 9px; border-radius: 8px; background: var(--wash); font-size: 14px; }
.links .row strong { color: var(--accent); font-weight: 500; }
.group .group { padding-left: 12px; border-left: 2px solid var(--line); }

.note { font-size: 14px; }

/* Charts and tables */
.chart { margin: 0 0 16px; padding: 14px; }
.choices { display: flex; gap: 6px; margin: -4px; padding: 4px; overflow-x: auto; }
.choices button, .toggle { flex: none; border-radius: 9px; color: var(--muted); font: inherit; font-size: 14px; cursor: pointer; }
.choices button { padding: 4px 10px; border: 0; background: none; }
.choices [aria-pressed="true"], .toggle[aria-pressed="true"] { background: var(--line); color: var(--text); font-weight: 600; }
.readout { margin: 10px 0 14px; color: var(--muted); font-size: 14px; }
.readout strong { margin-right: 10px; color: var(--text); font-size: 22px; font-variant-numeric: tabular-nums; }
.plot { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 6px 10px; color: var(--muted); font-size: 12px; }
.values, .times { display: flex; justify-content: space-between; }
.values { flex-direction: column; margin-block: -8px; text-align: right; white-space: nowrap; }
.times { grid-column: 2; gap: 12px; }
.area { position: relative; border-block: 1px solid var(--line); touch-action: pan-y; }
.area svg { display: block; width: 100%; height: 180px; overflow: visible; }
.area polyline { fill: none; stroke: var(--accent); stroke-width: 1.6; stroke-linejoin: round; vector-effect: non-scaling-stroke; }
.dot { position: absolute; width: 9px; height: 9px; border-radius: 50%; background: var(--accent); translate: -50% -50%; pointer-events: none; }
.toggle { display: none; padding: 0 14px; }
.tools { display: flex; gap: 10px; width: 100%; }
.sheet { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { max-width: 280px; padding: 8px 12px; overflow: hidden; text-align: start; text-overflow: ellipsis; white-space: nowrap; }
tbody tr { border-top: 1px solid var(--line); }
tbody th { font-weight: 500; }
thead button { padding: 0; border: 0; background: none; color: var(--muted); font: inherit; cursor: pointer; }
[aria-sort] button { color: var(--text); }
[aria-sort="ascending"]::after { content: " ↑" / ""; }
[aria-sort="descending"]::after { content: " ↓" / ""; }

/* The endpoints */
.method { min-width: 64px; text-align: center; }
.route { display: flex; align-items: baseline; gap: 10px; margin-top: 10px; }

/* What Decant did */
.pair { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; }
pre { max-height: 520px; padding: 14px 16px; overflow: auto; font: 13px/1.55 var(--mono); white-space: pre-wrap; }
code { font: 0.9em var(--mono); }
.token-key, .token-keyword { color: var(--accent); }
.token-string { color: light-dark(#1a6b45, #8fdcb0); }
.token-literal { color: light-dark(#1d55b5, #9cc2ff); }
.token-comment { color: var(--muted); }
.finding { display: flex; align-items: baseline; gap: 12px; padding: 10px 14px; font-size: 15px; }
.finding small { display: block; color: var(--muted); }
.kind { flex: none; padding: 1px 8px; border-radius: 7px; background: var(--wash); font-size: 13px; font-weight: 600; }
.kind.lost { color: light-dark(#b3261e, #ffb4ab); }
.kind.repaired { color: light-dark(#1a6b45, #8fdcb0); }

@media (min-width: 760px) {
  .heading .search { width: 320px; }
  .toggle { display: block; }
  .tools { width: auto; }
  .pair { grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .record.pictured { grid-template-columns: minmax(0, 4fr) minmax(0, 7fr); align-items: start; gap: 48px; max-width: none; }
  .record.pictured > .picture { position: sticky; top: 92px; width: 100%; }
  /* A wide screen has room for the rows of a list side by side. */
  .rows.spread { display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--column, 400px), 1fr)); gap: 10px; overflow: visible; border: 0; background: none; }
  .rows.spread li { border: 1px solid var(--line); border-radius: var(--radius); background: var(--card); }
  .sections { --column: 280px; }
}

"""####,
    "page.html": ####"""
<!doctype html>
<!-- Generated by Decant. -->
<html lang="en" data-appearance="{{appearance}}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="referrer" content="no-referrer">
    <!-- Only pictures and sounds may be fetched, and no script can turn text into markup. -->
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src 'self' file: http: https: data:; media-src 'self' file: http: https:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
    <title>{{title}}</title>
    <link rel="icon" href="data:,">
    <style>
{{style}}
    </style>
  </head>
  <body>
    <header class="bar"><div id="bar"></div></header>
    <main id="screen"><noscript>This page needs JavaScript.</noscript></main>
    <script type="application/json" id="outline">{{outline}}</script>
    <script type="application/json" id="shown">{{shown}}</script>
    <script>
"use strict";
(() => {
{{script}}
})();
    </script>
    <!-- Last, so that the first screen does not wait for what only the inspector and the API tab need. -->
    <script type="application/json" id="clean">{{clean}}</script>
    <script type="application/json" id="wire">{{wire}}</script>
  </body>
</html>

"""####,
    "records.js": ####"""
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

"""####,
    "table.js": ####"""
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

"""####,
    "text.js": ####"""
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

"""####,
  ]
}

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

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

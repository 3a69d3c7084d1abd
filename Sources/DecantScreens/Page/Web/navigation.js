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

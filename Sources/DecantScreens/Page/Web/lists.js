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

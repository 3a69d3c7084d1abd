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

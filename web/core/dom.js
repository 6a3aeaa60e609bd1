// Views are functions from state to a description of the page. After any event that is made again,
// and the live page is patched to match, so focus, scrolling and half-typed words survive.

/** @typedef {Drawn | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Prop */
/** @typedef {Drawn | string | null} Part An absent one keeps its place among its siblings. */

const SVG_TAGS = new Set(["svg", "g", "path", "circle", "rect", "line", "text", "tspan", "title"]);

/** @type {WeakMap<Node, Drawn>} */
const drawnAs = new WeakMap();
/** @type {(() => void)[]} */
let hooks = [];
let draw = () => {};
let isStale = false;

/**
 * An element, as in `h("button.primary", { onclick }, "Play")`. Strings are only ever text.
 * Two props are special: a changed `key` makes a new element, and `after` is called with the live
 * element after every redraw.
 * @param {string} selector
 * @param {Record<string, Prop> | Child} [first]
 * @param {Children} children
 * @returns {Drawn}
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const isProps = first?.constructor === Object && !isDrawn(first);
  const props = { .../** @type {Record<string, Prop>} */ (isProps ? first : {}) };
  if (props.class) classes.push(String(props.class));
  props.class = classes.join(" ") || null;
  /** @type {Part[]} */
  const parts = [];
  flatten(isProps ? children : [/** @type {Child} */ (first), children], parts);
  return { tag, props, parts };
}

/** @type {(value: unknown) => value is Drawn} */
export const isDrawn = (value) => Array.isArray(/** @type {Drawn} */ (value)?.parts);

/** @type {(child: Child, parts: Part[]) => void} */
function flatten(child, parts) {
  if (Array.isArray(child)) for (const one of child) flatten(one, parts);
  else if (child == null || child === false) parts.push(null);
  else parts.push(isDrawn(child) ? child : String(child));
}

/** Every listener: it calls the newest handler, and redraws before and after any waiting. */
async function dispatch(/** @type {Event} */ event) {
  const handler = drawnAs.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`];
  if (typeof handler !== "function") return;
  redraw();
  // What someone does shows before their next key or tap can arrive.
  queueMicrotask(drawIfStale);
  const outcome = handler(event);
  if (outcome instanceof Promise) await outcome.finally(redraw);
}

/** @type {(live: Element, name: string, value: Prop) => void} */
function setProp(live, name, value) {
  if (name === "key" || name === "after") return;
  if (typeof value === "function")
    live.addEventListener(name.slice(2), dispatch, { passive: false });
  else if (value == null || (value === false && !name.startsWith("aria-")))
    live.removeAttribute(name);
  else live.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
}

/** What is typed or ticked is not in a control's attributes. */
function setControl(/** @type {HTMLInputElement} */ input, /** @type {Drawn} */ { props }) {
  if ("checked" in props) input.checked = Boolean(props.checked);
  if (!("value" in props)) return;
  // A number that is being typed, such as "-", reads as empty and must be left alone.
  const halfTyped = input.type === "number" && input === document.activeElement && !input.value;
  const value = String(props.value ?? "");
  if (!halfTyped && input.value !== value) input.value = value;
}

/** @type {(live: Element, drawn: Drawn) => void} */
function noteHook(live, { props: { after } }) {
  if (typeof after === "function") hooks.push(() => after(live));
}

/** @type {(part: Part) => Node} */
function create(part) {
  if (!isDrawn(part)) return part === null ? new Comment() : new Text(part);
  const live = SVG_TAGS.has(part.tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", part.tag)
    : document.createElement(part.tag);
  for (const name in part.props) setProp(live, name, part.props[name]);
  drawnAs.set(live, part);
  noteHook(live, part);
  live.append(...part.parts.map(create));
  setControl(/** @type {HTMLInputElement} */ (live), part);
  return live;
}

/** @type {(live: Element, parts: Part[]) => void} */
function patchChildren(live, parts) {
  let node = live.firstChild;
  for (const part of parts) {
    const next = node?.nextSibling ?? null;
    if (!node) live.append(create(part));
    else if (!patched(node, part)) node.replaceWith(create(part));
    node = next;
  }
  while (node?.nextSibling) node.nextSibling.remove();
  node?.remove();
}

/** @type {(node: Node, part: Part) => boolean} False if the node cannot be made into the part. */
function patched(node, part) {
  if (!isDrawn(part)) {
    if (part === null || !(node instanceof Text)) return part === null && node instanceof Comment;
    if (node.data !== part) node.data = part;
    return true;
  }
  const [old, live, { props }] = [drawnAs.get(node), /** @type {HTMLInputElement} */ (node), part];
  if (old?.tag !== part.tag || old.props.key !== props.key) return false;
  // Whether a dialog or a disclosure is open is up to the person using it.
  for (const name in { ...old.props, ...props }) {
    if (name !== "open" && props[name] !== old.props[name]) setProp(live, name, props[name]);
  }
  // A dialog marks its wrong fields anew after each redraw.
  if (live.validity && live.ariaInvalid) setProp(live, "aria-invalid", props["aria-invalid"]);
  patchChildren(live, part.parts);
  drawnAs.set(live, part);
  noteHook(live, part);
  setControl(live, part);
  return true;
}

/** @type {WeakSet<Element>} */
const seen = new WeakSet();

/** An `after` that scrolls to its element when that is new, and then leaves scrolling alone. */
export function showOnce(/** @type {Element} */ element) {
  if (!seen.has(element)) element.scrollIntoView({ block: "nearest" });
  seen.add(element);
}

/** @type {(root: Element, view: () => Child) => void} */
export function mount(root, view) {
  draw = () => {
    hooks = [];
    patchChildren(root, h("div", view()).parts);
    for (const hook of hooks) hook();
  };
  redraw();
}

function drawIfStale() {
  if (!isStale) return;
  isStale = false;
  draw();
}

/** It waits for a new task, so that an answer that passes through several hands is drawn once. */
export function redraw() {
  if (!isStale) setTimeout(drawIfStale);
  isStale = true;
}

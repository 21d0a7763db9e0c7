// The one way to change a page: describe what it should hold, and `draw` makes
// it so. What is unchanged is left alone, and with it the focus, typed text,
// scrolling and animations. Text only ever enters a page as text nodes.

/**
 * An element's attributes. One that is false, null or undefined is left out.
 * These are special:
 * - `key`, or else `id`, says which of its siblings it is, wherever it moves;
 * - `class` may be a list, in which whatever is false is left out;
 * - `style` has properties by their CSS names;
 * - `onclick` and the like are listeners;
 * - a field's `checked` and `value` are what it holds now.
 * @typedef {Record<string, unknown>} Attributes
 */

/** @typedef {{ name: string, attributes: Attributes, children: Child[] }} Tag */

/**
 * A real node is put in its place, and otherwise belongs to whoever made it.
 * Nothing, like a whole list, takes one place, so its siblings keep theirs.
 * @typedef {Tag | Node | string | number | false | null | undefined | Child[]} Child
 */

/** @typedef {Event & { target: HTMLInputElement }} FieldEvent */

const SVG = "http://www.w3.org/2000/svg";

/**
 * How an element was last described, and its children by their identities.
 * @typedef {{ attributes: Attributes, nodes: Map<string, Node> }} Drawing
 */

/** @type {WeakMap<EventTarget, Drawing>} */
const drawn = new WeakMap();
/** Chrome tells a field of its own removal, and a listener might then draw. */
let isRemoving = false;

/**
 * Describes an element.
 * @param {string} name
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function tag(name, attributes = {}, ...children) {
  return { name, attributes, children };
}

/**
 * Brings an element up to date, and undoes what was last drawn on it and is no
 * longer wanted. Its other attributes and classes stay, and so does its
 * content if it has never been given children.
 * @template {Element} Drawn
 * @param {Drawn} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function draw(element, attributes, ...children) {
  /** @type {Drawing} */
  const last = drawn.get(element) ?? { attributes: {}, nodes: new Map() };
  for (const name of Object.keys({ ...last.attributes, ...attributes })) {
    drawAttribute(element, name, attributes[name], last.attributes[name]);
  }
  const nodes =
    children.length || last.nodes.size
      ? drawChildren(element, children, last.nodes)
      : last.nodes;
  // A menu can hold a value only once it has its options.
  drawField(element, attributes, last.attributes);
  drawn.set(element, { attributes, nodes });
  return element;
}

/**
 * Draws an element for good, as its HTML would: what it is given here is not
 * undone by a later drawing that leaves it out.
 * @type {typeof draw}
 */
export function drawForGood(element, attributes, ...children) {
  draw(element, attributes, ...children);
  drawn.delete(element);
  for (const [name, value] of Object.entries(attributes)) {
    if (!name.startsWith("on") || typeof value !== "function") continue;
    element.addEventListener(name.slice(2), (event) => value(event));
  }
  return element;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} last
 */
function drawAttribute(element, name, value, last) {
  const isHeld = isField(element) && ["value", "checked"].includes(name);
  if (name === "key" || isHeld) return;
  if (name === "class") drawClasses(element, value, last);
  else if (name === "style") drawStyle(element, value, last);
  else if (name.startsWith("on"))
    element.addEventListener(name.slice(2), hear);
  else if (isNothing(value)) element.removeAttribute(name);
  else {
    const text = value === true ? "" : String(value);
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** @type {(element: Element, value: unknown, last: unknown) => void} */
function drawClasses(element, value, last) {
  const names = (/** @type {unknown} */ given) =>
    [given].flat().filter(Boolean).join(" ").split(" ").filter(Boolean);
  const wanted = names(value);
  for (const name of [...names(last), ...wanted]) {
    element.classList.toggle(name, wanted.includes(name));
  }
}

/** @type {(element: Element, value: unknown, last: unknown) => void} */
function drawStyle(element, value, last) {
  const { style } = /** @type {HTMLElement} */ (element);
  for (const name of Object.keys({ ...Object(last), ...Object(value) })) {
    const wanted = Object(value)[name];
    style.setProperty(name, isNothing(wanted) ? "" : String(wanted));
  }
}

/**
 * Passes an event to the listener that was drawn last.
 * @param {Event} event
 */
function hear(event) {
  const last = event.currentTarget && drawn.get(event.currentTarget);
  const listener = last?.attributes[`on${event.type}`];
  if (typeof listener === "function" && !isRemoving) listener(event);
}

/**
 * A tick or a menu always shows what is described. Typed text gives way only
 * to a description that has changed.
 * @param {Element} element
 * @param {Attributes} attributes
 * @param {Attributes} last
 */
function drawField(element, { checked, value }, last) {
  if (!isField(element)) return;
  if (checked !== undefined) element.checked = Boolean(checked);
  if (value === undefined) return;
  const text = isNothing(value) ? "" : String(value);
  const isDue = value !== last.value || element.localName === "select";
  if (isDue && element.value !== text) element.value = text;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 * @param {Map<string, Node>} last
 */
function drawChildren(parent, children, last) {
  /** @type {Map<string, Node>} */
  const nodes = new Map();
  /** @type {(child: Child, place: string) => void} */
  const add = (child, place) => {
    if (Array.isArray(child)) {
      for (const [number, it] of child.entries())
        add(it, `${place}.${number}`);
    } else if (child instanceof Node) nodes.set(`node ${place}`, child);
    else if (!isNothing(child) && child !== "") {
      const named = identity(child, place);
      // Two rows may have one key, and both must still be shown.
      const id = nodes.has(named) ? `${named} ${place}` : named;
      nodes.set(id, drawChild(parent, child, last.get(id)));
    }
  };
  add(children, "");
  arrange(parent, new Set(nodes.values()));
  return nodes;
}

/**
 * @param {Tag | string | number} child
 * @param {string} place
 */
function identity(child, place) {
  if (typeof child !== "object") return `#text ${place}`;
  const key = child.attributes.key ?? child.attributes.id;
  return isNothing(key) ? `${child.name} ${place}` : `${child.name}=${key}`;
}

/**
 * @param {Element} parent
 * @param {Tag | string | number} child
 * @param {Node} [node] What it was last time.
 */
function drawChild(parent, child, node) {
  if (typeof child !== "object") {
    const text = node ?? new Text();
    if (text.nodeValue !== String(child)) text.nodeValue = String(child);
    return text;
  }
  const space = child.name === "svg" ? SVG : parent.namespaceURI;
  const element =
    node instanceof Element
      ? node
      : document.createElementNS(space, child.name);
  return draw(element, child.attributes, ...child.children);
}

/**
 * Makes these a parent's children, in order. Moving the one that holds the
 * focus would drop it, so the others move around that one.
 * @param {Element} parent
 * @param {Set<Node>} nodes
 */
function arrange(parent, nodes) {
  isRemoving = true;
  for (const old of [...parent.childNodes]) if (!nodes.has(old)) old.remove();
  isRemoving = false;
  let next = parent.firstChild;
  for (const node of nodes) {
    const stays =
      node === next ||
      (node.parentNode === parent && node.contains(document.activeElement));
    if (stays) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement}
 */
function isField(element) {
  return ["input", "select", "textarea"].includes(element.localName);
}

/**
 * @param {unknown} value
 * @returns {value is false | null | undefined}
 */
function isNothing(value) {
  return value === false || value === null || value === undefined;
}

// A small virtual DOM. A view describes the page with `h`, and `render` changes only what differs,
// so focus and scrolling survive. A string always becomes a text node and is never read as markup.

import { redraw } from "./redraw.js";
import { isWaiting } from "./turns.js";

/**
 * Attributes by their HTML names, and these:
 * - `onclick` and the like. The page is redrawn after each.
 * - `style`, as an object of CSS properties.
 * - `key`. An element whose key changes is built anew.
 * - `ref`, which is called with a new element once it is in the page.
 * @typedef {Record<string, unknown>} Props
 */

/** @typedef {{ tag: string, props: Props, children: Child[] }} View */
/** @typedef {View | Node | string | number | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/**
 * Describes an element. A child may also be a real node, such as a canvas, which is left as it is.
 * @param {string} selector A tag and any classes, as in `button.primary`.
 * @param {Props | null} [props]
 * @param {...(Child | Child[])} children
 * @returns {View}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || undefined }, children: children.flat() };
}

/**
 * Makes the children of `parent` match `children`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function render(parent, children) {
  const nodes = [...parent.childNodes];
  const updated = children.map((child, index) => update(nodes[index], child, parent));
  const kept = new Set(updated);
  for (const node of nodes) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of updated) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Node | undefined} node
 * @param {Child} child
 * @param {Element} parent
 * @returns {Node}
 */
function update(node, child, parent) {
  if (child instanceof Node) return child;
  if (typeof child !== "object" || child === null) {
    // What is left out keeps its place as empty text, so that its siblings keep theirs.
    const text = child || child === 0 ? String(child) : "";
    if (!(node instanceof Text)) return new Text(text);
    if (node.data !== text) node.data = text;
    return node;
  }
  const before = node && drawn.get(node);
  if (node && before === child) return node;
  const isSame = before?.tag === child.tag && before.props.key === child.props.key;
  const element = isSame ? /** @type {HTMLElement} */ (node) : create(child, parent);
  const old = isSame ? before.props : {};
  render(element, child.children);
  for (const name in { ...old, ...child.props }) set(element, name, child.props[name], old[name]);
  drawn.set(element, child);
  return element;
}

/**
 * @param {View} view
 * @param {Element} parent
 */
function create({ tag, props: { ref } }, parent) {
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (typeof ref === "function") queueMicrotask(() => ref(element));
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} old
 */
function set(element, name, value, old) {
  if (name === "value" || name === "checked") {
    // A control is ahead of the state while it is typed in, and while its change waits for its turn.
    const isAhead =
      value === old && (isWaiting() || element.matches(":focus:not(select, :read-only)"));
    const isShown = Reflect.get(element, name) === value;
    if (!isAhead && !isShown) Reflect.set(element, name, value ?? "");
  } else if (value === old || name === "key" || name === "ref") {
    return;
  } else if (name.startsWith("on")) {
    Reflect.set(element, name, typeof value === "function" ? redrawing(value) : null);
  } else if (name === "style") {
    for (const property in Object(old)) element.style.removeProperty(property);
    for (const [property, text] of Object.entries(value ?? {})) {
      element.style.setProperty(property, text);
    }
  } else if (value === undefined || value === null) {
    element.removeAttribute(name);
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else {
    element.setAttribute(name, String(value));
  }
}

/** @param {Function} handler */
function redrawing(handler) {
  return (/** @type {Event} */ event) => {
    redraw();
    handler(event);
  };
}

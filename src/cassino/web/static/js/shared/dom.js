import { pageAt } from "./place.js";
import { LOCALE } from "./text.js";

/**
 * Make an element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function el(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * @param {string} className
 * @param {() => void} onPress
 * @param {(Node | string)[]} children
 */
export function button(className, onPress, ...children) {
  const node = el("button", className, ...children);
  node.type = "button";
  node.addEventListener("click", onPress);
  return node;
}

/**
 * @param {string} className
 * @param {string} href
 * @param {string} label
 */
export function link(className, href, label) {
  const node = el("a", className, label);
  node.href = pageAt(href);
  return node;
}

/** @param {string} level whose bird it is. The words beside it say who that is. */
export function face(level) {
  return Object.assign(el("img", "face"), { src: `/static/img/rivals/${level}.svg`, alt: "" });
}

/**
 * A moment, in the player's own time.
 * @param {string} moment as the server writes it
 */
export function localTime(moment) {
  const words = new Date(moment).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
  const node = Object.assign(el("time", "", words), { dateTime: moment });
  node.dataset.local = "moment"; // As the templates mark theirs.
  return node;
}

/**
 * The element that has this `data-part`.
 * @param {ParentNode} root
 * @param {string} name
 */
export function part(root, name) {
  const node = root.querySelector(`[data-part="${name}"]`);
  if (!(node instanceof HTMLElement)) throw new Error(`The markup has no part named ${name}`);
  return node;
}

/**
 * Give `parent` these children, leaving those that stay attached so that they keep the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {string | null} value null removes it
 */
export function setAttribute(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

/**
 * Rewriting the same text would make a screen reader say it again.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Wrap `make` so that each key's node is made once and then reused.
 * @template Key, Made
 * @param {(key: Key) => Made} make
 * @returns {(key: Key) => Made}
 */
export function reused(make) {
  /** @type {Map<Key, Made>} */
  const made = new Map();
  return (key) => {
    const node = made.get(key) ?? make(key);
    made.set(key, node);
    return node;
  };
}

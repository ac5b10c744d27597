// Playing by keyboard. Shortcuts press the buttons that a finger would; templates/table/help.html lists them.
import { part } from "../../shared/dom.js";
import { readSetting } from "../../shared/settings.js";
import { spotOf } from "../draw/motion.js";

/** @type {Record<string, string>} */
const ACTION_KEYS = { t: "take", b: "build", r: "raise", d: "trail" };
/** @type {Record<string, string>} */
const BUTTON_KEYS = { h: "hint", u: "undo", l: "log", s: "settings", "?": "shortcuts" };
const TAKES_THE_KEYS = 'dialog[open], [aria-expanded="true"], :is(input, textarea, select):focus';

/** They can be switched off, since speech input types letters by accident. */
export function usesCharacterKeys() {
  return !readSetting("keys", ["off"]);
}

/** @param {Element} group */
function openButtons(group) {
  return [...group.querySelectorAll("button")].filter((node) => !node.disabled && node.offsetParent);
}

/**
 * Put the focus on the first open button of a part, unless the player has taken it somewhere else.
 * @param {HTMLElement} root
 * @param {string} name
 */
export function restoreFocus(root, name) {
  const focused = document.activeElement;
  const isLost = !focused || focused.matches("body, :disabled") || focused.closest(".actions, [hidden]");
  if (isLost) openButtons(part(root, name))[0]?.focus();
}

/**
 * Left and right go through everything in reading order; up and down go to what is nearest that way.
 * @param {HTMLElement} root
 * @param {string} arrow
 */
function moveFocus(root, arrow) {
  const [table, hand, actions] = ["table", "hand", "actions"].map((name) => openButtons(part(root, name)));
  table.sort((a, b) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft);
  const all = [...table, ...hand, ...actions];
  const focused = all.find((node) => node === document.activeElement);
  if (!focused) return hand[0]?.focus();
  const step = arrow === "ArrowRight" || arrow === "ArrowDown" ? 1 : -1;
  if (arrow === "ArrowLeft" || arrow === "ArrowRight") {
    return all.at((all.indexOf(focused) + step) % all.length)?.focus();
  }
  const here = spotOf(focused);
  /** @param {HTMLElement} node */
  const distance = (node) => Math.hypot(spotOf(node).x - here.x, 2 * (spotOf(node).y - here.y));
  const ahead = all.filter((node) => (spotOf(node).y - here.y) * step > here.width / 2);
  ahead.sort((a, b) => distance(a) - distance(b))[0]?.focus();
}

/**
 * Play an action, or hear why it is closed. Between two builds the key only moves the focus.
 * @param {HTMLElement} row
 */
function pressAction(row) {
  const open = openButtons(row);
  if (!row.offsetParent) return;
  if (open.length < 2) return (open[0] ?? row).click();
  open[(open.findIndex((node) => node.matches(":focus")) + 1) % open.length].focus();
}

/**
 * @param {HTMLElement} root
 * @param {string} key
 * @returns {boolean} whether the key is a shortcut
 */
function pressCharacter(root, key) {
  if (key in ACTION_KEYS) pressAction(part(root, ACTION_KEYS[key]));
  else if (key in BUTTON_KEYS) part(root, BUTTON_KEYS[key]).click();
  else if (/^\d$/.test(key)) {
    const card = openButtons(part(root, "hand"))[(Number(key) || 10) - 1];
    card?.focus();
    card?.click();
  } else return false;
  return true;
}

/**
 * @param {HTMLElement} root
 * @param {{skip: () => void, clear: () => void}} table
 */
export function listenToKeys(root, { skip, clear }) {
  document.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (document.querySelector(TAKES_THE_KEYS)) return;
    const isPress = (key === "Enter" || key === " ") && !document.querySelector(":is(a, :enabled):focus");
    if (root.hasAttribute("data-busy") && (isPress || key === "Escape")) {
      // Or else the same key would also dismiss the count that it skips to.
      event.preventDefault();
      skip();
    } else if (key === "Escape") clear();
    else if (key.startsWith("Arrow")) moveFocus(root, key);
    else if (!repeat && usesCharacterKeys() && pressCharacter(root, key.toLowerCase()))
      event.preventDefault();
  });
}

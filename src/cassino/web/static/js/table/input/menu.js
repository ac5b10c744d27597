// The bar's menu: a row of links on a wide screen, and a list under one button on a small one.
import { button, part } from "../../shared/dom.js";
import { saveSetting } from "../../shared/settings.js";
import { openSettings } from "../../shared/settings-dialog.js";
import { usesCharacterKeys } from "./keyboard.js";

/**
 * The stylesheet shows the menu while its button is expanded.
 * @param {HTMLElement} root
 * @param {HTMLElement} opener
 * @param {HTMLElement} menu
 * @returns {() => void} closes it
 */
export function wireOpening(root, opener, menu) {
  const covered = ["scoreboard", "aids", "table", "hand"].map((name) => part(root, name));
  const isOpen = () => opener.getAttribute("aria-expanded") === "true";
  /** @param {boolean} open */
  const setOpen = (open) => {
    opener.setAttribute("aria-expanded", String(open));
    // What it half covers would be too small to tap.
    for (const node of covered) node.inert = open;
  };
  const closeAndReturn = () => {
    if (!isOpen()) return;
    setOpen(false);
    opener.focus();
  };
  opener.addEventListener("click", () => setOpen(!isOpen()));
  // The window hears a key last, so the table still finds the menu open and leaves that key alone.
  addEventListener("keydown", ({ key }) => key === "Escape" && closeAndReturn());
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      if (isOpen() && !event.composedPath().some((node) => node === menu || node === opener)) setOpen(false);
    });
  }
  return closeAndReturn;
}

/**
 * @param {HTMLElement} root
 * @param {{log: () => void, recap: () => void}} ofTheMatch what the items that need the view do
 */
export function wireMenu(root, ofTheMatch) {
  /** @param {string} name */
  const opens = (name) => () => /** @type {HTMLDialogElement} */ (part(document, name)).showModal();
  const items = {
    ...ofTheMatch,
    rules: opens("rules-sheet"),
    shortcuts: opens("shortcuts-sheet"),
    settings: openSettings,
  };
  for (const [name, open] of Object.entries(items)) part(root, name).addEventListener("click", open);

  const close = wireOpening(root, part(root, "menu-button"), part(root, "menu"));
  // Closed first, so that a dialog hands the focus back to the menu's button.
  part(root, "menu").addEventListener("click", close, { capture: true });

  const characterKeys = /** @type {HTMLInputElement} */ (part(document, "character-keys"));
  characterKeys.checked = usesCharacterKeys();
  characterKeys.addEventListener("change", () => saveSetting("keys", characterKeys.checked ? "on" : "off"));
}

/**
 * @param {HTMLElement} root
 * @param {string} label
 * @param {() => void} onPress
 */
export function addMenuItem(root, label, onPress) {
  return part(root, "menu").appendChild(button("bar-link", onPress, label));
}

// The bar's menu: a row of links on a wide screen, and one button's popover on a small one.
import { saveSetting } from "../settings.js";
import { openSettings } from "../settings-dialog.js";
import { button, part } from "./dom.js";
import { usesCharacterKeys } from "./keyboard.js";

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
    settings: () => {
      openSettings();
      // A dialog focuses its first radio button, which would then look chosen.
      /** @type {HTMLElement} */ (document.querySelector("#settings :checked")).focus();
    },
  };
  for (const [name, open] of Object.entries(items)) part(root, name).addEventListener("click", open);

  // Closed first, so that a dialog hands the focus back to the menu's button.
  const menu = part(root, "menu");
  menu.addEventListener("click", () => menu.togglePopover(false), { capture: true });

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

// A pressed button shows that its request is on its way, and is not pressed again meanwhile.
import { pageAt } from "./place.js";

/**
 * Do what a control was pressed for, unless it is still doing so.
 * @param {Element} control
 * @param {() => Promise<unknown>} action
 */
export async function whileBusy(control, action) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await action();
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/**
 * Go to another page. This never resolves, so a control stays busy for as long as this page is in sight.
 * @param {string} address
 * @returns {Promise<never>}
 */
export function goTo(address) {
  location.assign(pageAt(address));
  return new Promise(() => {});
}

// The Back button can bring this page back as it was left: busy, and without what has happened since.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

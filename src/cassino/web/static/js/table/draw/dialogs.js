// Dialogs over the table.
import { button, el } from "../../shared/dom.js";
import { pace } from "./motion.js";

/**
 * Open a dialog, and resolve when it is closed.
 * @param {string} title
 * @param {(close: () => void) => Node[]} content
 * @param {string} [className]
 * @returns {Promise<void>}
 */
export function openDialog(title, content, className = "") {
  const dialog = el("dialog", `sheet ${className}`);
  dialog.setAttribute("aria-label", title);
  dialog.append(el("h2", "", title), ...content(() => dialog.close()));
  dialog.style.setProperty("--pace", String(pace()));
  const summary = dialog.querySelector(".sheet-summary");
  if (summary) dialog.setAttribute("aria-description", summary.textContent ?? "");
  dialog.addEventListener("pointerdown", () => {
    for (const animation of dialog.getAnimations({ subtree: true })) animation.finish();
  });
  // An Enter that is still held from before must not answer this too.
  dialog.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && event.repeat && event.preventDefault(),
  );
  document.body.prepend(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.remove())));
}

/**
 * @param {() => void} close
 * @param {string} label
 */
export function closingRow(close, label) {
  return el(
    "div",
    "sheet-buttons",
    Object.assign(button("button primary", close, label), { autofocus: true }),
  );
}

/**
 * Resolves to whether the player agrees.
 * @param {string} title
 * @param {string} sentence
 * @param {{yes: string, no: string}} labels
 */
export async function askFirst(title, sentence, { yes, no }) {
  let isAgreed = false;
  await openDialog(title, (close) => {
    const agree = () => {
      isAgreed = true;
      close();
    };
    const choices = closingRow(close, no);
    choices.append(button("button", agree, yes));
    return [el("p", "sheet-summary", sentence), choices];
  });
  return isAgreed;
}

/**
 * @param {string} label
 * @param {(Node | string)[][]} cells
 * @param {string} className
 */
export function row(label, cells, className = "") {
  const heading = el("th", "", label);
  heading.scope = "row";
  return el("tr", className, heading, ...cells.map((cell) => el("td", "", ...cell)));
}

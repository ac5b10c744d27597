// The rules of this table: named on its edge, and told in full under Rules.
/** @import {View} from "./types.js" */
import { el, part, setText } from "./dom.js";

/**
 * The names of the house rules in force, read from the server's summary. There, each is a sentence that
 * starts "Name: ", except for the sweeps.
 * @param {View} view
 */
export function houseRules({ summary = [], rules }) {
  /** @param {string} words */
  const says = (words) =>
    summary.some((sentence) => sentence.startsWith("Clearing") && sentence.includes(words));
  const sweeps = {
    "Cancelling sweeps": says("comes off"),
    "Sweeps not scored": rules === "classic" && says("nothing"),
    "Sweeps scored": rules !== "classic" && says("1 point."),
  };
  return [
    ...summary.flatMap((sentence) => sentence.match(/^[^:]+(?=: )/) ?? []),
    ...Object.entries(sweeps).flatMap(([name, applies]) => (applies ? [name] : [])),
  ];
}

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
export function drawRules(root, view) {
  const { summary = [] } = view;
  part(document, "table-rules").hidden = !summary.length;
  part(document, "table-summary").replaceChildren(...summary.map((sentence) => el("li", "", sentence)));

  const names = houseRules(view);
  const label = part(root, "house-rules");
  label.hidden = !names.length;
  setText(label, `${names.length > 2 ? `${names.length} house` : "House"} rules: ${names.join(" · ")}`);
}

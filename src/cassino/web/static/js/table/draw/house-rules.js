// The rules of this table: named on its edge, and told in full under Rules.
/** @import {View} from "../model/types.js" */
import { el, part, setText } from "../../shared/dom.js";

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
export function drawRules(root, view) {
  const { summary, house_names: names } = view;
  part(document, "table-rules").hidden = !summary.length;
  part(document, "table-summary").replaceChildren(...summary.map((sentence) => el("li", "", sentence)));

  const label = part(root, "house-rules");
  label.hidden = !names.length;
  setText(label, `${names.length > 2 ? `${names.length} house` : "House"} rules: ${names.join(" · ")}`);
}

import { el } from "../../shared/dom.js";

/**
 * A checkbox, with room under it for a sentence on how things stand.
 * @param {string} label
 * @param {(isOn: boolean) => void} onChange
 */
export function switchOf(label, onChange) {
  const box = Object.assign(el("input"), { type: "checkbox" });
  box.addEventListener("change", () => onChange(box.checked));
  const note = el("small");
  note.setAttribute("aria-live", "polite");
  return { node: el("div", "company-switch", el("label", "", box, label), note), box, note };
}

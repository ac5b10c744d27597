import { usePack } from "../../shared/card.js";
import { part } from "../../shared/dom.js";

/**
 * A form's fields as an address has them: its house rules are one part, and what is empty is left out.
 * @param {HTMLFormElement} form
 */
export function fieldsOf(form) {
  const data = new FormData(form);
  data.set("house", data.getAll("house").join("."));
  return Object.fromEntries(
    [...data].map(([name, value]) => [name, String(value)]).filter(([, value]) => value),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, string | undefined>} fields
 */
export function fill(form, fields) {
  for (const field of form.querySelectorAll(":is(input, select)[name]")) {
    const input = /** @type {HTMLInputElement} */ (field);
    const value = fields[input.name];
    if (value === undefined) continue;
    if (["radio", "checkbox"].includes(input.type)) input.checked = value.split(".").includes(input.value);
    else input.value = value;
  }
}

/**
 * A game's ranks, what each counts, and whether it has builds.
 * @typedef {{ranks: string, values: Record<string, number>, builds: boolean}} Pack
 */

/**
 * Show the cards of the page in the suits of a rule set that the form offers.
 * @param {HTMLFormElement} form
 * @param {string} [rules]
 * @returns {Pack}
 */
export function adoptPack(form, rules = undefined) {
  const options = [.../** @type {HTMLSelectElement} */ (form.querySelector("[name=rules]")).options];
  const { dataset } = options.find(({ value }) => value === rules) ?? options[0];
  usePack(dataset.suitsOnShow ?? "");
  return {
    ranks: dataset.ranks ?? "",
    values: JSON.parse(dataset.values ?? ""),
    builds: "builds" in dataset,
  };
}

/**
 * Offer only the house rules of the game that is chosen.
 * @param {HTMLFormElement} form
 */
export function offerHouseRules(form) {
  const rules = String(new FormData(form).get("rules"));
  for (const group of form.querySelectorAll("fieldset")) {
    const { ruleSets } = group.dataset;
    if (ruleSets === undefined) continue;
    group.disabled = !ruleSets.split(" ").includes(rules);
    group.hidden = group.disabled;
  }
  part(form, "house").hidden = !form.querySelector(".of-games:enabled");
}

// Sentences in the page's language. Babel finds them by these functions' names, so give the English as literals.

/** @type {Record<string, string | string[] | undefined>} */
const CATALOGUE = JSON.parse(document.getElementById("catalogue")?.textContent ?? "{}");
const LANGUAGE = document.documentElement.lang;
const PLURALS = new Intl.PluralRules(LANGUAGE);
/** The language's plural forms, in the order of a catalogue's. */
const FORMS = ["zero", "one", "two", "few", "many", "other"].filter((form) =>
  PLURALS.resolvedOptions().pluralCategories.some((used) => used === form),
);

/** @typedef {Record<string, string | number>} Parameters */

/**
 * Put elements in the places that a sentence has left open: `withNodes(say("Open on {day}."), {day})`.
 * Give it what people typed too, or braces in that would be taken for a place.
 * @template {Record<string, unknown>} Fillings
 * @param {string} sentence
 * @param {Fillings} nodes
 * @returns {(string | Fillings[keyof Fillings])[]}
 */
export function withNodes(sentence, nodes) {
  return sentence
    .split(/\{(\w+)\}/)
    .map((piece, index) =>
      index % 2 ? (nodes[/** @type {keyof Fillings} */ (piece)] ?? `{${piece}}`) : piece,
    );
}

/**
 * @param {string} english
 * @param {Parameters} parameters
 */
export function say(english, parameters = {}) {
  return withNodes(String(CATALOGUE[english] ?? english), parameters).join("");
}

/**
 * For English that other languages say in more than one way.
 * @param {string} context
 * @param {string} english
 * @param {Parameters} parameters
 */
export function sayInContext(context, english, parameters = {}) {
  return withNodes(String(CATALOGUE[`${context}\u0004${english}`] ?? english), parameters).join("");
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count a parameter too
 * @param {Parameters} parameters
 */
export function sayPlural(one, many, count, parameters = {}) {
  const forms = CATALOGUE[one];
  const form = forms?.[FORMS.indexOf(PLURALS.select(count))] ?? forms?.at(-1) ?? (count === 1 ? one : many);
  return withNodes(form, { count, ...parameters }).join("");
}

/**
 * "a, b and c", with no comma before the "and", as the server writes it.
 * @param {string[]} items
 */
export function listed(items) {
  return new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE).format(items);
}

/** @param {unknown} error */
export function sentenceOf(error) {
  return error instanceof Error ? error.message : String(error);
}

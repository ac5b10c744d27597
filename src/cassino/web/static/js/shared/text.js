// Sentences in the page's language. Babel finds them by these functions' names, so give the English as literals.

/** @type {Record<string, string | string[] | undefined>} */
const CATALOGUE = JSON.parse(document.getElementById("catalogue")?.textContent ?? "{}");
const LANGUAGE = document.documentElement.lang;
/** For dates and times: the page's language, as it is written where the reader lives. */
export const LOCALE = navigator.languages.find((tag) => tag.split("-")[0] === LANGUAGE) ?? LANGUAGE;
const PLURALS = new Intl.PluralRules(LANGUAGE);
/** The language's plural forms, in the order of a catalogue's. */
const FORMS = ["zero", "one", "two", "few", "many", "other"].filter((form) =>
  PLURALS.resolvedOptions().pluralCategories.some((used) => used === form),
);

/** @typedef {Record<string, string | number>} Parameters */

/**
 * Put elements in the places that a sentence has left open: `withNodes(sentence, {day})`.
 * Give it what people typed too, or braces in that would be taken for a place.
 * @template {Record<string, unknown>} Fillings
 * @param {string} sentence
 * @param {Fillings} nodes
 * @returns {(string | Fillings[keyof Fillings])[]}
 */
export function withNodes(sentence, nodes) {
  return sentence.split(/\{([\w:]+)\}/).flatMap((piece, index) => {
    if (index % 2 === 0) return [piece];
    const [name, form] = piece.split(":");
    const filling = nodes[/** @type {keyof Fillings} */ (name)];
    if (filling == null) return [`{${piece}}`];
    return form ? inflected(filling, form) : [filling];
  });
}

/**
 * In the grammatical form that a translation asks for (docs/languages.md).
 * @template Filling
 * @param {Filling} filling
 * @param {string} form
 * @returns {(string | Filling)[]}
 */
function inflected(filling, form) {
  const text = String(filling instanceof Node ? filling.textContent : filling);
  const words = CATALOGUE[`:${form.toLowerCase()}`] ?? [];
  const fitting = [...words].find(([pattern]) => RegExp(pattern).test(text))?.[1] ?? "~";
  const pieces = fitting.split(/(~)/).flatMap((piece) => (piece === "~" ? filling : piece || []));
  const [first] = pieces;
  if (/^[A-Z]/.test(form) && typeof first === "string")
    pieces[0] = first.replace(/./, (a) => a.toUpperCase());
  return pieces;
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

/** What this browser remembers. The version is in the key, so that a new format can sit beside this one. */

const KEY = "cassino.settings.v1";

/**
 * Settings that could not be stored, kept for as long as the page is open.
 * @type {Record<string, unknown>}
 */
let unsaved = {};

/** @returns {Record<string, unknown>} */
function readAll() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    if (stored?.constructor === Object) return { ...stored, ...unsaved };
  } catch {
    // Storage is blocked, or holds junk: go on as on a first visit.
  }
  return unsaved;
}

/**
 * The remembered value, if it is one of those allowed.
 * @template T
 * @param {string} name
 * @param {readonly T[]} allowed
 * @returns {T | undefined}
 */
export function readSetting(name, allowed) {
  const stored = readAll()[name];
  return allowed.find((value) => value === stored);
}

/**
 * Remember one setting and keep all the others, even those that this version does not know.
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function saveSetting(name, value) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...readAll(), [name]: value }));
    unsaved = {};
  } catch {
    unsaved = { ...unsaved, [name]: value };
  }
}

/**
 * Have a form's radio buttons and switches show the settings of their names, and save them when chosen.
 * A switch that is off saves its `data-off`.
 * @param {HTMLFormElement} form
 * @param {(name: string) => string} [settingOf] a field's setting, where that is not just its name
 */
export function rememberChoices(form, settingOf = (name) => name) {
  for (const option of form.querySelectorAll("input")) {
    const [name, value] = [settingOf(option.name), option.value];
    const { off = value } = option.dataset;
    const remembered = readSetting(name, [value, off]);
    if (remembered) option.checked = remembered === value;
    // Unlike a change, a click also chooses an option that was only the default.
    option.onclick = () => saveSetting(name, option.checked ? value : off);
  }
}

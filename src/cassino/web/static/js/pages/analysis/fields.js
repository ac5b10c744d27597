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

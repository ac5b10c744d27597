/** What pages do with their forms. */

import { ApiError } from "./api.js";
import { showProblem } from "./problem.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return found;
}

/**
 * Run a form's action, unless one is running already, and show any refusal in the form.
 * @param {HTMLElement} form
 * @param {() => Promise<void>} action
 */
export async function attempt(form, action) {
  if (form.hasAttribute("aria-busy")) return;
  const problem = form.querySelector(".problem");
  form.setAttribute("aria-busy", "true");
  problem?.replaceChildren();
  try {
    await action();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (problem) showProblem(problem, error);
  } finally {
    form.removeAttribute("aria-busy");
  }
}

/**
 * @param {string} id
 * @param {() => Promise<void>} action
 */
export function onSubmit(id, action) {
  const form = element(id, HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(form, action);
  });
}

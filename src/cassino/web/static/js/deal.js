/** Starting a match from any page. */

import { ApiError, request } from "./api.js";

let dealing = false;

/**
 * Start a match and go to its table, or else say why not.
 * @param {Record<string, unknown>} settings
 * @param {HTMLElement} problem where to say it
 */
export async function deal(settings, problem) {
  if (dealing) return;
  dealing = true;
  problem.textContent = "";
  try {
    const match = await request("POST", "/api/matches", settings);
    location.assign(`/match/${match.id}`);
  } catch (error) {
    dealing = false;
    if (!(error instanceof ApiError)) throw error;
    problem.textContent = error.message;
  }
}

// The Back button can bring this page back as it was left, without the match that has just begun.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

// The player's record in puzzles, and their choice of grade for the next.

import { part, setAttribute, setText } from "../../shared/dom.js";
import { readSetting, saveSetting } from "../../shared/settings.js";
import { say, sayInContext } from "../../shared/text.js";

const ANY = "";

const dialog = /** @type {HTMLDialogElement} */ (part(document, "puzzle-record"));
const next = /** @type {HTMLAnchorElement} */ (part(document, "puzzle-next"));
const choices = [...dialog.querySelectorAll("li a")].map((node) => {
  const link = /** @type {HTMLAnchorElement} */ (node);
  return { link, grade: link.dataset.grade ?? ANY };
});

/** @param {Server.PuzzleView["grade"]} grade this puzzle's */
export function drawGrade(grade) {
  const link = choices.find((choice) => choice.grade === grade)?.link;
  if (link) setText(part(document, "puzzle-grade"), part(link, "label").textContent ?? "");
}

/** @param {Server.PuzzleRecord} record */
export function drawRecord({ solved, streak, best_streak, grades }) {
  const result = part(document, "puzzle-result");
  const words = solved ? sayInContext("puzzle", "✓ Solved") : sayInContext("puzzle", "✗ Failed");
  setText(result, solved === null ? "" : words);
  result.classList.toggle("is-failed", solved === false);
  setText(part(document, "puzzle-streak"), say("Streak {count}", { count: streak }));
  setText(part(dialog, "streak"), String(streak));
  setText(part(dialog, "best-streak"), String(best_streak));
  for (const { link, grade } of choices) {
    const { solved = 0, tried = 0 } = grades.find((each) => each.grade === grade) ?? {};
    setText(part(link, "solved"), tried ? say("{solved} of {tried} solved", { solved, tried }) : "");
  }
}

export function offerGrades() {
  const chosen = choices.find(({ grade }) => readSetting("puzzle-grade", [grade]))?.grade ?? ANY;
  for (const { link, grade } of choices) {
    setAttribute(link, "aria-current", grade === chosen ? "true" : null);
    if (grade === chosen) next.href = link.href;
    link.addEventListener("click", () => saveSetting("puzzle-grade", grade));
  }
  // Finding a puzzle of a given grade can take a moment.
  for (const link of [next, ...choices.map((choice) => choice.link)]) {
    link.addEventListener("click", () => link.setAttribute("aria-busy", "true"));
  }
  part(document, "puzzle-choose").addEventListener("click", () => dialog.showModal());
}

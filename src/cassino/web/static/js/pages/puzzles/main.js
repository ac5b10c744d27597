// The puzzle page: a lesson's table and slip, with the round's figures so far and the answer on request.

import { request } from "../../shared/api.js";
import { whileBusy } from "../../shared/busy.js";
import { chip } from "../../shared/card.js";
import { el, part } from "../../shared/dom.js";
import { usualRules as rules, sectionAt } from "../../shared/game.js";
import { IS_OFFLINE } from "../../shared/place.js";
import { shareOnTap } from "../../shared/share-button.js";
import { say, sentenceOf } from "../../shared/text.js";
import { row } from "../../table/draw/dialogs.js";
import { Table } from "../../table/table.js";
import { writeSlip } from "../lessons/slip.js";
import { LessonSource } from "../lessons/source.js";
import { drawGrade, drawRecord, offerGrades } from "./record.js";

const root = part(document, "game");
if (IS_OFFLINE) await (await import("../../offline/puzzle.js")).choosePuzzle(root);
const { name, game = "" } = part(root, "lesson").dataset;
const path = IS_OFFLINE ? location.pathname + location.search : sectionAt(`/puzzles/${name}`);
const api = `/api/puzzles/${name}`;
const showMe = part(root, "puzzle-show");
const next = part(root, "puzzle-next");

/** The record is only shown, so if it can't be had, the last one stays. */
function updateRecord() {
  request("GET", `${api}/record?${new URLSearchParams({ rules })}`).then(drawRecord, () => {});
}

/**
 * A side's best card in each suit, without which nobody could tell what a take does to the total.
 * @param {Server.PrimeHeld} held
 */
function primeCell({ cards, total }) {
  const best = el("span", "", ...cards.map((card) => chip(card)));
  return el("td", "puzzle-prime", best, el("span", "", total ? String(total) : "–"));
}

/** @param {Server.PuzzleView} puzzle */
function rest({ view, figures, primes, finished, grade }) {
  const rows = view.players.map(({ name, side }) => {
    const cells = figures[side].map((figure) => [String(figure)]);
    const line = row(name, cells);
    if (primes.length) line.append(primeCell(primes[side]));
    return line;
  });
  part(root, "puzzle-standing").replaceChildren(...rows);
  drawGrade(grade);
  showMe.toggleAttribute("disabled", finished);
  showMe.hidden = finished;
  if (!IS_OFFLINE) part(root, "puzzle-mistakes").hidden = !finished;
  next.classList.toggle("primary", finished);
  if (finished) next.focus();
}

const source = new LessonSource(
  root,
  (sentence, tone) => {
    writeSlip(root, sentence, tone);
    if (tone !== "task") updateRecord();
  },
  rest,
  { isKept: true },
);
const table = new Table(root, source);

async function showAnswer() {
  const moves = source.moves;
  /** @type {Server.ToldMove} */
  const answer = await request("POST", `${api}/answer?${new URLSearchParams({ rules, moves })}`);
  updateRecord();
  if (moves !== source.moves) return; // The player did not wait for it.
  writeSlip(root, answer.words, "task");
  await table.select(answer.move);
}

showMe.addEventListener("click", () => {
  if (!root.hasAttribute("data-busy")) whileBusy(showMe, showAnswer).catch((error) => table.warn(error));
});

shareOnTap(part(root, "puzzle-share"), () =>
  // Translators: {game} is Cassino, Scopa or Escoba.
  say("{game}: can you find the one move that wins? {link}", { game, link: location.origin + path }),
);

offerGrades();
updateRecord();
source.open(api).then(
  () => table.refresh(),
  (error) => writeSlip(root, sentenceOf(error), "wrong"),
);

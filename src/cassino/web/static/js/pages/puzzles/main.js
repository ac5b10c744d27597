// The puzzle page: a lesson's table and slip, with the round's standing and the answer on request.
/** @import {LessonView} from "../lessons/source.js" */
import { say } from "../lessons/slip.js";
import { LessonSource } from "../lessons/source.js";
import { share } from "../../shared/share.js";
import { row } from "../../table/draw/dialogs.js";
import { part } from "../../shared/dom.js";
import { Table } from "../../table/table.js";
import { sentenceOf } from "../../shared/words.js";

/** @typedef {LessonView & {points: number[], answer: {move: string, words: string} | null}} PuzzleView */

const SHARED_MS = 2000;

const root = part(document, "game");
const path = `/puzzles/${part(root, "lesson").dataset.name}`;
const showMe = part(root, "puzzle-show");
const shareButton = part(root, "puzzle-share");
const next = part(root, "puzzle-next");

/** @type {PuzzleView["answer"]} */
let answer = null;

/** @param {PuzzleView} puzzle */
function rest(puzzle) {
  const { view, points, finished } = puzzle;
  const rows = view.players.map(({ name, side }, seat) => {
    const figures = [points[seat], view.piles[side].cards, view.piles[side].spades];
    return row(
      name,
      figures.map((figure) => [String(figure)]),
    );
  });
  part(root, "puzzle-standing").replaceChildren(...rows);
  answer = puzzle.answer;
  showMe.toggleAttribute("disabled", finished);
  next.classList.toggle("primary", finished);
  if (finished) next.focus();
}

const source = new LessonSource(root, (sentence, tone) => say(root, sentence, tone), rest);
const table = new Table(root, source);

showMe.addEventListener("click", () => {
  // While cards are moving, the answer is still that of the position before.
  if (!answer || root.hasAttribute("data-busy")) return;
  say(root, answer.words, "task");
  table.select(answer.move);
});

shareButton.addEventListener("click", async () => {
  shareButton.textContent = await share(
    `Cassino: can you find the one move that wins? ${location.origin}${path}`,
  );
  setTimeout(() => shareButton.replaceChildren("Share"), SHARED_MS);
});

source.open(`/api${path}`).then(
  () => table.refresh(),
  (error) => say(root, sentenceOf(error), "wrong"),
);

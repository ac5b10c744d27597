// The puzzle page: a lesson's table and slip, with the round's figures so far and the answer on request.

import { part } from "../../shared/dom.js";
import { share } from "../../shared/share.js";
import { say, sentenceOf } from "../../shared/text.js";
import { row } from "../../table/draw/dialogs.js";
import { Table } from "../../table/table.js";
import { writeSlip } from "../lessons/slip.js";
import { LessonSource } from "../lessons/source.js";

const SHARED_MS = 2000;

const root = part(document, "game");
const path = `/puzzles/${part(root, "lesson").dataset.name}`;
const showMe = part(root, "puzzle-show");
const shareButton = part(root, "puzzle-share");
const next = part(root, "puzzle-next");

/** @type {Server.PuzzleView["answer"]} */
let answer = null;

/** @param {Server.PuzzleView} puzzle */
function rest(puzzle) {
  const { view, figures, finished } = puzzle;
  const rows = view.players.map(({ name, side }) =>
    row(
      name,
      figures[side].map((figure) => [String(figure)]),
    ),
  );
  part(root, "puzzle-standing").replaceChildren(...rows);
  answer = puzzle.answer;
  showMe.toggleAttribute("disabled", finished);
  next.classList.toggle("primary", finished);
  if (finished) next.focus();
}

const source = new LessonSource(root, (sentence, tone) => writeSlip(root, sentence, tone), rest);
const table = new Table(root, source);

showMe.addEventListener("click", () => {
  // While cards are moving, the answer is still that of the position before.
  if (!answer || root.hasAttribute("data-busy")) return;
  writeSlip(root, answer.words, "task");
  table.select(answer.move);
});

shareButton.addEventListener("click", async () => {
  shareButton.textContent = await share(
    say("Cassino: can you find the one move that wins? {link}", { link: location.origin + path }),
  );
  setTimeout(() => shareButton.replaceChildren(say("Share")), SHARED_MS);
});

source.open(`/api${path}`).then(
  () => table.refresh(),
  (error) => writeSlip(root, sentenceOf(error), "wrong"),
);

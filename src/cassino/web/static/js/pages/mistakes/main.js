// Practising one's own mistakes. The table is as it was in the match, until the coach takes the controls' place.

import { whileBusy } from "../../shared/busy.js";
import { button, part, setText } from "../../shared/dom.js";
import { cover } from "../../shared/double-tap.js";
import { say, sentenceOf } from "../../shared/text.js";
import { drawUnseen } from "../../table/input/aids.js";
import { restoreFocus } from "../../table/input/keyboard.js";
import { Table } from "../../table/table.js";
import { writeSlip } from "../lessons/slip.js";
import { MistakeSource } from "./source.js";

const OVERVIEW = "/mistakes";

const root = part(document, "game");
const next = part(root, "mistake-next");
const lessonLink = part(root, "mistake-lesson");
const showMe = button("aid", () => whileBusy(showMe, showAnswer).catch(warn), say("Show me"));
const source = new MistakeSource(root, showMarked);
const table = new Table(root, source);

/** @param {unknown} error */
function warn(error) {
  if (root.classList.contains("is-marked")) writeSlip(root, sentenceOf(error), "wrong");
  else table.warn(error);
}

/** @param {Server.MarkedTry} marked */
async function showMarked({ right, best, words, returns, lesson, due }) {
  // The coach's buttons take the place of the one that was just pressed.
  cover(part(root, "actions").getBoundingClientRect());
  writeSlip(root, words, right ? "done" : "wrong");
  setText(part(root, "returns"), returns);
  lessonLink.hidden = !lesson;
  if (lesson) {
    lessonLink.setAttribute("href", lesson.path);
    setText(lessonLink, say("Lesson: {title}", { title: lesson.title }));
  }
  setText(next, due ? say("Next ({count})", { count: due }) : say("Done"));
  part(root, "aids").hidden = true;
  root.classList.add("is-marked");
  await table.select(best);
  part(root, "lesson-words").focus();
}

async function showAnswer() {
  if (root.hasAttribute("data-busy")) return;
  await table.show(await source.play(0, null));
  source.onRest();
}

async function setNext() {
  const mistake = await source.next();
  if (!mistake) return location.replace(OVERVIEW);
  root.classList.remove("is-marked");
  part(root, "aids").hidden = false;
  drawUnseen(root, mistake);
  await table.show(mistake.view, { playable: true });
  await table.select(null, mistake.words);
}

root.dataset.counting = "on";
for (const aid of ["undo", "hint", "tutor"]) part(root, aid).hidden = true;
part(root, "aids").append(showMe);
next.addEventListener("click", () => {
  cover(next.getBoundingClientRect());
  whileBusy(next, setNext).then(() => restoreFocus(root, "hand"), warn);
});
setText(part(root, "prompt"), say("Looking through your matches…"));
setNext().catch(warn);

// Gives the verdict on a second try, once its move has been made. The match's own script runs the table.
/** @import {View} from "../../table/model/types.js" */
import { persist, request } from "../../shared/api.js";
import { el, part } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { say } from "../../shared/text.js";
import { costLine, reason } from "./verdict.js";

const root = part(document, "game");
const place = part(root, "second-verdict");
const step = Number(place.dataset.step);
const address = location.pathname.replace("/review/", "/api/reviews/");
/** @type {number | null} an undo may lead to another move, so a verdict lasts until the next */
let judgedAtUndos = null;

/** @param {Node[]} words with none, the task is shown */
function draw(words) {
  place.replaceChildren(...words);
  place.hidden = !words.length;
  part(root, "task").hidden = !place.hidden;
}

/** @param {number} undos */
async function judge(undos) {
  const isWanted = () => judgedAtUndos === undos;
  const waiting = el("p", "", say("The coach is looking at that move…"));
  draw([waiting]);
  try {
    /** @type {Server.SecondTry} */
    const { verdict } = await persist(() => request("GET", address), isWanted);
    if (!isWanted()) return;
    draw(verdict ? [costLine(verdict), el("p", "", el("b", "", verdict.comparison)), reason(verdict)] : []);
  } catch (error) {
    showProblem(waiting, error);
  }
}

root.addEventListener("rest", (event) => {
  const { events, seat, undos = 0 } = /** @type {CustomEvent<View>} */ (event).detail;
  const since = events.filter((each) => each.type === "move").filter(({ ply }) => ply >= step);
  place.classList.toggle(
    "is-past",
    since.some((move) => move.seat === seat && move.ply > step),
  );
  if (!since.length) {
    judgedAtUndos = null;
    draw([]);
  } else if (judgedAtUndos !== undos) {
    judgedAtUndos = undos;
    judge(undos);
  }
});

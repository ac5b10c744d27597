// A rematch between people: its button, and a line that says that it is on offer, or that the other has gone.
/** @import {Finished} from "../draw/result.js" */
import { el, setText } from "../../shared/dom.js";
import { say } from "../../shared/text.js";

/** @param {Finished} view */
const isAsked = ({ mode, rematch_open }) => ["friends", "quick"].includes(mode) && rematch_open;

/** @param {Finished} view */
export const rematchLabel = (view) => (isAsked(view) ? say("Join rematch") : say("Rematch"));

/**
 * Whoever has made the offer has `rematch_open` too.
 * @param {Finished} view
 */
const isCalling = (view) => isAsked(view) && !document.querySelector(".rematch-offered");

/** @param {Finished} view */
function standing(view) {
  if (view.watching) return say("If they play again, you will go with them.");
  if (isCalling(view)) return say("A rematch is on offer!");
  const [other, ...more] = view.players.filter(({ you, level }) => !(you || level));
  const hasGone = other?.away && !more.length;
  return hasGone ? say("{name} is no longer at the table.", { name: other.name }) : "";
}

/**
 * @param {Element} line
 * @param {Finished} view
 */
function drawLine(line, view) {
  setText(line, standing(view));
  line.classList.toggle("is-calling", isCalling(view));
}

/** @param {Finished} view */
export function rematchLine(view) {
  const line = el("p", "rematch-line");
  line.setAttribute("role", "status");
  drawLine(line, view);
  return line;
}

/** @param {Finished} view */
export function redrawRematch(view) {
  for (const node of document.querySelectorAll(".rematch")) setText(node, rematchLabel(view));
  for (const line of document.querySelectorAll(".rematch-line")) drawLine(line, view);
}

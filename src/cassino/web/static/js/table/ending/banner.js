// The head of a result: who won, by how much, and what the rival makes of it.
/** @import {Finished} from "../draw/result.js" */
import { el } from "../../shared/dom.js";
import { say } from "../../shared/text.js";
import { portraits, sideLabel } from "../draw/seats.js";

const CONFETTI = 28;

/** @type {Record<string, [beaten: string, winning: string]>} */
const REMARKS = {
  beginner: [say("“Oh! Were we counting?”"), say("“Did I win? I like cards!”")],
  easy: [say("“Those were mine. Mine!”"), say("“Mine, all mine!”")],
  casual: [say("“I forgot what had gone.”"), say("“A beakful for me this time.”")],
  medium: [say("“I did not count on that.”"), say("“Patience catches the fish.”")],
  sharp: [say("“Too quick, even for me.”"), say("“Blink, and it’s gone.”")],
  hard: [say("“The river is yours. For now.”"), say("“I saw it all from above.”")],
};

/**
 * Only a lone rival has a word to say.
 * @param {Finished} view
 */
export function remark({ seats, level, result: { outcome } }) {
  if (seats !== 2 || !level || outcome === "drawn") return "";
  return el("p", "remark", REMARKS[level][outcome === "won" ? 0 : 1]);
}

/**
 * Each side's faces and points, with a crown on the winners.
 * @param {Finished} view
 */
export function finalPoints(view) {
  const { players, piles, scores, result } = view;
  const sides = piles.map((_, side) => {
    const seat = players.findIndex((player) => player.side === side);
    const state = result.winners.includes(seat) ? "is-winner" : result.winners.length ? "is-beaten" : "";
    const faces = portraits(view, side);
    return el(
      "p",
      state,
      faces,
      el("b", "points", String(scores[seat])),
      " ",
      sideLabel(view, side, "side-name"),
      " ",
    );
  });
  const points = el("div", `final-points sheet-summary sides-${sides.length}`, ...sides);
  points.classList.toggle("is-crowded", players.length > 2);
  // The focus starts on the points, so that a second Enter on the count's Continue presses nothing.
  return Object.assign(points, { tabIndex: -1, autofocus: true });
}

/**
 * A burst of paper, which the styles leave out under reduced motion.
 * @param {HTMLElement} parent
 */
export function throwConfetti(parent) {
  const scraps = Array.from({ length: CONFETTI }, () => {
    const scrap = el("i");
    for (const name of ["--across", "--up", "--spin"])
      scrap.style.setProperty(name, Math.random().toFixed(2));
    return scrap;
  });
  parent.append(el("span", "confetti", ...scraps));
}

// A result's part in challenges: setting one, and how an attempt at one went.
/** @import {Addition} from "./additions.js" */

import { request } from "../../shared/api.js";
import { setChallenge } from "../../shared/challenge.js";
import { button, el, link } from "../../shared/dom.js";
import { IS_OFFLINE } from "../../shared/place.js";
import { say } from "../../shared/text.js";

/** @type {Addition} */
export function challengeButton({ id, mode, practice }, problem) {
  if (mode !== "solo" || practice || IS_OFFLINE) return null;
  const node = button("button", () => setChallenge(id, problem, node), say("Challenge a friend"));
  return node;
}

/** @type {Addition} */
export function challengeStanding({ id, mode }) {
  if (mode !== "challenge") return null;
  const panel = el("p", "ending-panel");
  panel.hidden = true;
  /** @param {Server.OwnChallenge} board */
  const draw = ({ standing, entries }) => {
    const rank = entries.find(({ you }) => you)?.rank ?? entries.length;
    const place = say("Your rank: {rank} of {number}", { rank, number: entries.length });
    panel.append(el("b", "", standing ?? ""), el("br"), place);
    panel.hidden = false;
  };
  // The board says it all again, so a failure costs nothing.
  request("GET", `/api/matches/${id}/challenge`).then(draw, () => {});
  return panel;
}

/** @type {Addition} */
export function challengeBoardLink({ id, mode }) {
  return mode === "challenge" ? link("button", `/match/${id}/challenge`, say("See the board")) : null;
}

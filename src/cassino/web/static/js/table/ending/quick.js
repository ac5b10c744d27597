// After a quick match: another stranger, or this one again if both would like that.
/** @import {Addition} from "./additions.js" */
import { request } from "../../shared/api.js";
import { goTo, whileBusy } from "../../shared/busy.js";
import { deal } from "../../shared/deal.js";
import { button, setText } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { say } from "../../shared/text.js";
import { rematchLabel } from "./rematch.js";

let isOffered = false;

/** @type {Addition} */
export function newOpponent({ mode, rules }, problem) {
  if (mode !== "quick") return null;
  const node = button("button", () => deal({ mode, rules }, problem, node), say("New opponent"));
  return node;
}

/** @param {Element} node */
function markOffered(node) {
  node.classList.replace("rematch", "rematch-offered");
  node.setAttribute("aria-disabled", "true");
  setText(node, say("Rematch offered"));
}

/**
 * The offer stands for as long as this page is open.
 * @param {string} id of the match that is over
 */
async function offerRematch(id) {
  if (isOffered) return;
  const { followStream } = await import("../sources/stream.js");
  const next = await request("POST", `/api/matches/${id}/rematch`);
  if (!next.waiting) return goTo(`/match/${next.id}`);
  isOffered = true;
  document.querySelectorAll(".rematch").forEach(markOffered);
  const withdraw = () => navigator.sendBeacon(`/api/matches/${next.id}/leave`);
  addEventListener("pagehide", withdraw);
  followStream(`/api/matches/${next.id}`, {
    onNotice: () => {},
    onView: ({ waiting }) => {
      if (waiting) return;
      removeEventListener("pagehide", withdraw);
      goTo(`/match/${next.id}`);
    },
  });
}

/** @type {Addition} */
export function rematchOffer(view, problem) {
  const { id, mode } = view;
  if (mode !== "quick") return null;
  const onPress = () => whileBusy(node, () => offerRematch(id)).catch((error) => showProblem(problem, error));
  const node = button("button rematch", onPress, rematchLabel(view));
  node.setAttribute("aria-live", "polite");
  if (isOffered) markOffered(node);
  return node;
}

// A player's leave for others to watch, and the link once everyone has given theirs.
/** @import {MatchView} from "../../table/model/types.js" */
import { request } from "../../shared/api.js";
import { button, setText } from "../../shared/dom.js";
import { share } from "../../shared/share.js";
import { listed, say, sayPlural, sentenceOf } from "../../shared/text.js";
import { switchOf } from "./switch.js";

/** @param {MatchView} view */
function standing({ players, seat, yet_to_allow: pending }) {
  const others = pending.filter((other) => other !== seat).map((other) => players[other].name);
  if (!pending.length) return say("Anyone with the link can watch. They see no hand.");
  if (!players[seat].allows_watching) {
    const asking = players.filter((each) => each.allows_watching && !each.level && !each.bot);
    if (!asking.length) return say("Everyone must agree. Watchers see no hand.");
    return sayPlural(
      "{names} would like this. Watchers see no hand.",
      "{names} would like this. Watchers see no hand.",
      asking.length,
      { names: listed(asking.map(({ name }) => name)) },
    );
  }
  return sayPlural("Waiting for {names} to agree.", "Waiting for {names} to agree.", others.length, {
    names: listed(others),
  });
}

/**
 * @param {string} id of the match
 * @param {(view: MatchView) => void} onView told of the server's answer
 */
export function watchersSwitch(id, onView) {
  let sending = Promise.resolve();
  let unanswered = 0;
  /** @type {MatchView | undefined} */
  let latest;

  /** @param {boolean} allowed */
  const send = async (allowed) => {
    const [answer] = await Promise.allSettled([request("PUT", `/api/matches/${id}/watching`, { allowed })]);
    unanswered -= 1;
    if (answer.status === "fulfilled") onView(answer.value);
    if (latest) draw(latest);
    if (answer.status === "rejected") setText(note, sentenceOf(answer.reason));
  };
  // One at a time, so that the last press is the one that stands.
  const { node, box, note } = switchOf(say("Let others watch"), (allowed) => {
    unanswered += 1;
    sending = sending.then(() => send(allowed));
  });
  const label = "share" in navigator ? say("Share the link") : say("Copy the link");
  const sharing = button(
    "button",
    async () => setText(sharing, await share(`${location.origin}/watch/${id}`)),
    label,
  );
  sharing.setAttribute("aria-live", "polite");
  node.append(sharing);

  /** @param {MatchView} view */
  function draw(view) {
    latest = view;
    if (!unanswered) box.checked = view.players[view.seat].allows_watching;
    setText(note, standing(view));
    sharing.hidden = view.yet_to_allow.length > 0;
    if (sharing.hidden) setText(sharing, label);
  }
  return { node, draw };
}

/** @import {MatchView} from "../../table/model/types.js" */
import { part, setText } from "../../shared/dom.js";
import { rememberGame } from "../../shared/game.js";
import { say } from "../../shared/text.js";
import { offerFairDeal } from "../../table/draw/fair-deal.js";
import { Aids } from "../../table/input/aids.js";
import { matchSource } from "../../table/sources/match.js";
import { Table } from "../../table/table.js";
import { carriedPlace } from "../quick/place.js";

const root = part(document, "game");
let isLive = false;
let place = carriedPlace();

/** @param {string} notice */
const onNotice = (notice) => setText(part(root, "notice"), notice);
const source = matchSource(root.dataset.match ?? "", {
  onNotice,
  onLook: (view) => {
    offerFairDeal(root, view);
    if (!["friends", "quick"].includes(view.mode)) return keepPlace();
    if (isLive) return;
    isLive = true;
    // Most matches never need it, so it is kept out of the first load.
    import("../friends/live.js").then(
      ({ playLive }) => playLive(root, table, view, onNotice),
      () => onNotice(say("Your friends’ moves can’t be followed. Reload the page.")),
    );
  },
});
const table = new Table(root, {
  ...source,
  objection: (ply, move) => aids.tutor.objection(ply, move),
  onRest: (view) => {
    aids.draw(view);
    offerToResign(/** @type {MatchView} */ (view));
    root.dispatchEvent(new CustomEvent("rest", { detail: view })); // For a guide's own script.
  },
});
const aids = new Aids(root, table);
const resigning = Object.assign(
  table.addMenuItem(say("Resign"), () => {}),
  { hidden: true },
);
table.refresh();
rememberGame();

/** @param {MatchView} view */
function offerToResign(view) {
  resigning.hidden = view.over;
  resigning.onclick = () =>
    import("./resigning.js")
      .then(({ resign }) => resign(view, onNotice))
      .then((ended) => ended && table.receive(ended))
      .catch((error) => table.warn(error));
}

/** For a player who is here while they wait for a quick match. */
function keepPlace() {
  const id = place;
  place = null;
  if (id) import("../quick/meanwhile.js").then(({ keepLooking }) => keepLooking(root, table, id));
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) table.lookAway();
  else if (!isLive) table.catchUp(); // The match may have gone on in another tab.
});

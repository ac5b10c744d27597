import { Aids } from "./aids.js";
import { part, setText } from "./dom.js";
import { offerFairDeal } from "./fair-deal.js";
import { matchSource } from "./source.js";
import { Table } from "./table.js";

const root = part(document, "game");
let isLive = false;

/** @param {string} notice */
const onNotice = (notice) => setText(part(root, "notice"), notice);
const source = matchSource(root.dataset.match ?? "", {
  onNotice,
  onLook: (view) => {
    offerFairDeal(root, view);
    if (view.mode !== "friends" || isLive) return;
    isLive = true;
    // Most matches never need it, so it is kept out of the first load.
    import("./live.js").then(
      ({ playLive }) => playLive(root, table, view, onNotice),
      () => onNotice("Your friends’ moves can’t be followed. Reload the page."),
    );
  },
});
const table = new Table(root, {
  ...source,
  onRest: (view) => aids.draw(view),
});
const aids = new Aids(root, table);
table.refresh();

document.addEventListener("visibilitychange", () => {
  if (document.hidden) table.lookAway();
  else if (!isLive) table.catchUp(); // The match may have gone on in another tab.
});

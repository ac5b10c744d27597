import { Aids } from "./aids.js";
import { curtain } from "./curtain.js";
import { part, setText } from "./dom.js";
import { offerFairDeal } from "./fair-deal.js";
import { playLive } from "./live.js";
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
    playLive(root, table, view, onNotice);
  },
});
const table = new Table(root, {
  ...source,
  curtain: (view) => (view.mode === "local" ? curtain(view) : undefined),
  onRest: (view) => aids.draw(view),
});
const aids = new Aids(root, table);
table.refresh();

// The match may have gone on in another tab.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !isLive) table.catchUp();
});

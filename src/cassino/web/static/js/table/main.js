import { Aids } from "./aids.js";
import { part, setText } from "./dom.js";
import { offerFairDeal } from "./fair-deal.js";
import { matchSource } from "./source.js";
import { Table } from "./table.js";

const root = part(document, "game");
const source = matchSource(root.dataset.match ?? "", {
  onLook: (view) => offerFairDeal(root, view),
  onNotice: (notice) => setText(part(root, "notice"), notice),
});
const table = new Table(root, { ...source, onRest: (view) => aids.draw(view) });
const aids = new Aids(root, table);
table.refresh();

// The match may have gone on in another tab.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) table.catchUp();
});

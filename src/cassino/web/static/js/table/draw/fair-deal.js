// The seed's hash during a match, and the ways to check it afterwards.
/** @import {View} from "../model/types.js" */
import { rememberHash, seenHash } from "../../shared/seen-hashes.js";
import { closingRow, openDialog } from "./dialogs.js";
import { el, link, localTime, part } from "../../shared/dom.js";

/** @param {View} view */
function showHash({ id, seed_hash, daily }) {
  const seen = seenHash(id);
  const when = daily ? "the match is over and its day has closed" : "the match is over";
  const memory = seen?.hash === seed_hash ? "This browser has kept it. " : "";
  const warning =
    seen && seen.hash !== seed_hash ? `This browser saw another hash earlier: ${seen.hash}` : "";
  return openDialog("Fair deal", (close) => [
    el(
      "p",
      "",
      "Every pack in this match is shuffled from one secret seed. This is its fingerprint, or hash:",
    ),
    el("code", "seed-hash", seed_hash),
    el("p", "", `${memory}Once ${when}, you get the seed and can check every deal against it.`),
    el("p", "sheet-problem", warning),
    closingRow(close, "Close"),
  ]);
}

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
export function offerFairDeal(root, view) {
  if (view.seed === null) rememberHash({ id: view.id, hash: view.seed_hash, ply: view.ply });
  const control = part(root, "fair-deal");
  control.onclick = () => showHash(view);
  control.hidden = false;
}

/**
 * For a finished match.
 * @param {View} view
 */
export function proofLinks({ id, seed, daily }) {
  if (seed === null && daily) {
    const opens = localTime(daily.closes_at);
    return el("p", "proof-later", "Verifying and the record open on ", opens, ", when this daily closes.");
  }
  return el(
    "p",
    "proof-links",
    link("", `/match/${id}/verify`, "Verify this match"),
    link("", `/api/matches/${id}/record`, "Download record"),
  );
}

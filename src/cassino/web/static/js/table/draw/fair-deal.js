// The seed's hash during a match.
/** @import {MatchView} from "../model/types.js" */
import { el, part } from "../../shared/dom.js";
import { rememberHash, seenHash } from "../../shared/seen-hashes.js";
import { say } from "../../shared/text.js";
import { closingRow, openDialog } from "./dialogs.js";

/** @param {MatchView} view */
function showHash({ id, seed_hash, daily }) {
  const seen = seenHash(id);
  const later = daily
    ? say(
        "Once the match is over and its day has closed, you get the seed and can check every deal against it.",
      )
    : say("Once the match is over, you get the seed and can check every deal against it.");
  const memory = seen?.hash === seed_hash ? [say("This browser has kept it."), " "] : [];
  const warning =
    seen && seen.hash !== seed_hash
      ? say("This browser saw another hash earlier: {hash}", { hash: seen.hash })
      : "";
  return openDialog(say("Fair deal"), (close) => [
    el(
      "p",
      "",
      say("Every pack in this match is shuffled from one secret seed. This is its fingerprint, or hash:"),
    ),
    el("code", "seed-hash", seed_hash),
    el("p", "", ...memory, later),
    el("p", "sheet-problem", warning),
    closingRow(close, say("Close")),
  ]);
}

/**
 * @param {HTMLElement} root
 * @param {MatchView} view
 */
export function offerFairDeal(root, view) {
  if (view.seed === null) rememberHash({ id: view.id, hash: view.seed_hash, ply: view.ply });
  const control = part(root, "fair-deal");
  control.onclick = () => showHash(view);
  control.hidden = false;
}

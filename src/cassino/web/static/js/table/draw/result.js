// The end of a match. The result itself is in ../ending, which is fetched only as the end draws near.
/** @import {MatchView, Source, View} from "../model/types.js" */
import { button, el, part } from "../../shared/dom.js";
import { IS_OFFLINE } from "../../shared/place.js";
import { say, sayPlural } from "../../shared/text.js";
import { sideName } from "./seats.js";

/** @typedef {MatchView & {result: Server.Result}} Finished */

/** @type {Promise<typeof import("../ending/sheet.js") | null> | undefined} */
let fetched;

function fetchEnding() {
  fetched ??= new Promise((resolve) => {
    const script = import("../ending/sheet.js").catch(() => null);
    const styles = Object.assign(el("link"), { rel: "stylesheet", href: "/static/css/table/ending/all.css" });
    styles.onload = () => resolve(script);
    styles.onerror = () => resolve(null);
    document.head.append(styles);
  });
  return fetched;
}

/**
 * @param {View} view
 * @returns {view is Finished}
 */
export const isFinished = (view) => Boolean(view.result);

/** @param {Finished} view */
export function headline(view) {
  if (view.result.outcome === "drawn") return say("A draw");
  const winners = view.result.winners.map((seat) => view.players[seat]);
  if (winners[0].you && winners.length === 1) return say("You won");
  const sides = new Set(winners.map(({ side }) => side));
  const names = [...sides].map((side) => sideName(view, side)).join(" & ");
  // Translators: One of the names may be "You", so a noun ("Winners: …") may be safer than a verb.
  return sayPlural("{names} won", "{names} won", winners.length, { names });
}

/**
 * @param {Finished} view
 * @param {Source} source
 */
export async function showResult(view, source) {
  await (await fetchEnding())?.openResult(view, source);
}

/**
 * Once a match is over, what can be done next takes the place of the actions.
 * @param {HTMLElement} root
 * @param {View} view
 * @param {Source} source
 * @param {() => void} onResult
 */
export async function drawEnding(root, view, source, onResult) {
  const row = part(root, "ending");
  row.hidden = !view.result;
  root.classList.toggle("is-over", !row.hidden);
  part(root, "actions").hidden = !row.hidden;
  if (view.mode && (IS_OFFLINE || !view.deals_left)) fetchEnding();
  if (!isFinished(view)) return row.replaceChildren();
  const ending = await fetchEnding();
  ending?.redrawRematch(view);
  if (row.children.length) return; // Drawing it again would drop the focus.
  // A browser never asks twice for a script that failed to come, so only a reload can show the result.
  const again = button("button", ending ? onResult : () => location.reload(), say("Result"));
  row.append(...(ending?.stepsAtTheTable(view, source, part(root, "note")) ?? []), again);
}

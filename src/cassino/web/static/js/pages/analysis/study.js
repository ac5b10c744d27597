// A position on the table, with the coach's best moves. The address holds it and every move made since.
import { whileBusy } from "../../shared/busy.js";
import { cardLabel } from "../../shared/card.js";
import { part, setText } from "../../shared/dom.js";
import { patientRequest } from "../../shared/patient-request.js";
import { shareOnTap } from "../../shared/share-button.js";
import { say } from "../../shared/text.js";
import { queryOf } from "../../table/model/selection.js";
import { Table } from "../../table/table.js";
import { AdviceSlip } from "./advice.js";

const root = part(document, "game");
const { game = "", position = "", moves: given = "" } = part(root, "study").dataset;
const undo = part(root, "take-back");
const send = patientRequest((trouble) => setText(part(root, "notice"), trouble));

/** @type {Server.StudyView} */
let study;

/**
 * @param {string} route
 * @param {string[]} moves
 * @param {URLSearchParams} [more]
 * @param {() => boolean} [isWanted]
 */
function ask(route, moves, more = new URLSearchParams(), isWanted = undefined) {
  const query = new URLSearchParams([["position", position], ["moves", moves.join(";")], ...more]);
  return send("GET", `/api/analysis/${route}?${query}`, undefined, isWanted);
}

/** @param {string[]} moves the computer's reply to which comes with the view */
async function load(moves) {
  study = await ask("table", moves);
  const played = study.undo_to === null ? "" : `&${new URLSearchParams({ moves: study.moves.join(";") })}`;
  history.replaceState(null, "", `?${position}${played}`);
  undo.setAttribute("aria-disabled", String(study.undo_to === null));
  part(root, "edit").setAttribute("href", `/analysis?${study.position}`);
  setText(part(root, "assumed"), smallPrint(study).join(" "));
  advise(study);
  return study.view;
}

/** @param {Server.StudyView} study */
function smallPrint({ view, undo_to, assumptions }) {
  const piles = view.players.map(({ name, side }) => {
    const { counts, prizes } = view.piles[side];
    const won = [...view.tally.map(({ counted }, index) => counted[counts[index]]), ...prizes.map(cardLabel)];
    return say("{name}: {won}.", { name, won: won.join(", ") });
  });
  // In the last deal, anyone can work that hand out.
  const isFaceUp = view.deals_left > 0 && view.players.some(({ hand }) => hand);
  const fairly = isFaceUp ? [say("The coach does not look at their hand.")] : [];
  return [...fairly, ...(undo_to === null ? assumptions : piles)];
}

/** @param {Server.StudyView} asked */
async function advise(asked) {
  slip.wait();
  const [answer] = await Promise.allSettled([ask("advice", asked.moves, undefined, () => asked === study)]);
  if (asked !== study) return;
  if (answer.status === "fulfilled") slip.show(answer.value);
  else slip.complain(answer.reason);
}

/** @param {string[]} moves */
async function jumpTo(moves) {
  try {
    await table.show(await load(moves), { playable: true });
  } catch (error) {
    slip.complain(error);
  }
}

const table = new Table(root, {
  view: () => load(study.moves),
  play: (_ply, move) => load([...study.moves, move]),
  ask: (selection) => ask("selection", study.moves, queryOf(selection)),
});
const slip = new AdviceSlip(root, (move) => table.select(move));

undo.addEventListener("click", () =>
  whileBusy(undo, async () => {
    if (root.hasAttribute("data-busy") || study.undo_to === null) return;
    await jumpTo(study.moves.slice(0, study.undo_to));
  }),
);
// The table's own button is hidden here, but its shortcut still presses it.
part(root, "undo").addEventListener("click", () => undo.click());
shareOnTap(part(root, "share"), () =>
  say("{game}: what would you play here? {link}", { game, link: location.href }),
);

slip.wait();
jumpTo(given.split(";").filter(Boolean));

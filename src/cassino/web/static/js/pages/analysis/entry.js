// Enters a game with real cards on the table, one step at a time, and has it reviewed.
/** @import {Game} from "./saved-game.js" */
import { goTo, whileBusy } from "../../shared/busy.js";
import { cardLabel } from "../../shared/card.js";
import { part, setText } from "../../shared/dom.js";
import { patientRequest } from "../../shared/patient-request.js";
import { showProblem } from "../../shared/problem.js";
import { say, sayPlural } from "../../shared/text.js";
import { queryOf } from "../../table/model/selection.js";
import { Table } from "../../table/table.js";
import { sendRecord } from "../reviews/send-record.js";
import { adoptPack, fieldsOf, fill, offerHouseRules } from "./fields.js";
import { Picker } from "./picker.js";
import { KEY, save, savedGame } from "./saved-game.js";

const PATH = "/api/analysis/game";

const root = part(document, "game");
const asking = part(root, "asking");
const undo = part(root, "take-back");
const review = part(root, "review");
const setUp = /** @type {HTMLDialogElement} */ (part(document, "set-up"));
const form = /** @type {HTMLFormElement} */ (part(setUp, "set-up-form"));
const send = patientRequest((trouble) => setText(part(root, "notice"), trouble));

/** @type {Game} */
let game = savedGame() ?? { fields: { rules: form.dataset.rules ?? "" }, entered: [], picked: [] };
/** @type {Server.EntryView | null} the server's word on `game` */
let entry = null;
let answers = 0;
/** Taps wait here, so that each works on what the last one left. */
let queue = Promise.resolve();

/** @type {(path: string, game: Game) => Promise<any>} */
const post = (path, { fields, entered }) => send("POST", PATH + path, { ...fields, entered });

/** @param {() => Promise<unknown>} job */
function inTurn(job) {
  queue = queue.then(job).then(
    () => {},
    (error) => void showProblem(asking, error),
  );
}

/**
 * Make this the game, if the server accepts it.
 * @param {Game} next
 * @param {string} card the other side's, if it is yet to be said what they did with it
 */
async function adopt(next, card = "") {
  const answer = /** @type {Server.EntryView} */ (await post(`?${new URLSearchParams({ card })}`, next));
  entry = answer;
  // A tab that only follows another must not write what may be stale by now.
  if (next !== game) keep(next);
  answers += 1;
  // The table jumps to a view whose `undos` differ. A real game does not wait for cards to fly.
  return { ...answer.view, undos: answers };
}

/** @param {Game} next */
function keep(next) {
  game = next;
  if (!save(game)) setText(part(root, "notice"), say("This browser can't save the game, so don't reload."));
}

/** @param {Server.EntryView} entry */
function question({ wanted, count, likely }) {
  const left = count - game.picked.length;
  if (likely) return say("What did they do with the {card}?", { card: cardLabel(likely.slice(0, 2)) });
  return {
    table: sayPlural("Tap the table’s cards: {count} to go.", "Tap the table’s cards: {count} to go.", left),
    hand: sayPlural("Tap your new hand: {count} to go.", "Tap your new hand: {count} to go.", left),
    "your move": say("Make the move that you made."),
    "their move": say("Which card did they play?"),
    nothing: say("The game is over. Review it to see how you played."),
  }[wanted];
}

function drawPanel() {
  if (!entry) return;
  const { wanted, likely, unnamed, can_review } = entry;
  const isPicking = ["table", "hand", "their move"].includes(wanted) && !likely;
  const pack = part(root, "picker");
  const hadFocus = document.activeElement?.matches("body, .game :is(.action, .piece)");
  setText(asking, question(entry));
  root.classList.toggle("is-picking", isPicking);
  root.classList.toggle("is-theirs", Boolean(likely));
  root.classList.toggle("is-over", wanted === "nothing");
  part(root, "hand").setAttribute("aria-label", likely ? say("Their card") : say("Your hand"));
  pack.hidden = !isPicking;
  picker.hold(adoptPack(form, game.fields.rules));
  picker.offer(unnamed.filter((card) => !game.picked.includes(card)));
  undo.setAttribute("aria-disabled", String(!game.entered.length && !game.picked.length));
  review.setAttribute("aria-disabled", String(!can_review));
  review.classList.toggle("primary", wanted === "nothing");
  if (isPicking && hadFocus) [...pack.querySelectorAll("button")].find((key) => key.offsetParent)?.focus();
}

/** Put the game on the table, with the cards picked so far. */
async function draw() {
  if (!entry) return;
  const { view, wanted, likely } = entry;
  const laid = wanted === "table" || wanted === "hand" ? { [wanted]: game.picked } : {};
  drawPanel();
  await table.show({ ...view, ...laid }, { playable: wanted === "your move" || Boolean(likely) });
  if (likely) await table.select(likely);
}

/** @type {(next: Game, card?: string) => Promise<void>} */
const moveTo = (next, card) => adopt(next, card).then(draw);

/** @param {string} step */
const after = (step) => ({ ...game, entered: [...game.entered, step], picked: [] });

/** @param {string} card */
async function pick(card) {
  if (!entry?.unnamed.includes(card) || game.picked.includes(card) || entry.likely) return;
  if (entry.wanted === "their move") return moveTo(game, card);
  if (entry.wanted !== "table" && entry.wanted !== "hand") return;
  const picked = [...game.picked, card];
  if (picked.length === entry.count) return moveTo(after(picked.join(" ")));
  keep({ ...game, picked });
  return draw();
}

/** One tap back: a card that was picked, or a move. */
async function takeBack() {
  if (entry?.likely) return moveTo(game);
  if (game.picked.length) return moveTo({ ...game, picked: game.picked.slice(0, -1) });
  const last = game.entered.at(-1);
  if (last === undefined) return;
  await adopt({ ...game, entered: game.entered.slice(0, -1) });
  if (entry?.wanted === "table" || entry?.wanted === "hand") {
    keep({ ...game, picked: last.split(" ").slice(0, -1) });
  }
  return draw();
}

function offerNewGame() {
  fill(form, game.fields);
  offerHouseRules(form);
  part(setUp, "replacing").hidden = !game.entered.length;
  part(setUp, "cancel").hidden = !game.entered.length;
  setUp.showModal();
}

const table = new Table(root, {
  refusesOften: true,
  view: () => adopt(game),
  play: (_ply, move) => adopt(after(move)),
  ask: (selection) => post(`/selection?${queryOf(selection)}`, game),
  onRest: drawPanel,
});
const picker = new Picker(part(root, "picker"), (card) => inTurn(() => pick(card)));

undo.addEventListener("click", () => root.hasAttribute("data-busy") || inTurn(takeBack));
// The table's own button is hidden here, but its shortcut still presses it.
part(root, "undo").addEventListener("click", () => undo.click());
review.addEventListener("click", () =>
  whileBusy(review, async () => {
    if (!entry?.can_review) throw new Error(say("There is nothing to review until you have made a move."));
    await goTo((await sendRecord("/api/reviews?seat=0", new Blob([entry.record]))).path);
  }).catch((error) => showProblem(asking, error)),
);
part(root, "new-game").addEventListener("click", offerNewGame);
part(setUp, "cancel").addEventListener("click", () => setUp.close());
form.addEventListener("change", () => offerHouseRules(form));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const problem = part(setUp, "set-up-problem");
  problem.replaceChildren();
  whileBusy(part(form, "begin"), async () => {
    await moveTo({ fields: fieldsOf(form), entered: [], picked: [] });
    setUp.close();
  }).catch((error) => showProblem(problem, error));
});
addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  inTurn(() => {
    game = savedGame() ?? game;
    return moveTo(game);
  });
});

if (!game.entered.length && !game.picked.length) offerNewGame();
inTurn(() => moveTo(game));

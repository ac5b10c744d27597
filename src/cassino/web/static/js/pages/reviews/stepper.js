// Steps through a reviewed match on the table. The address's #fragment is the number of moves made,
// and `/line` after it plays that move's line out.

import { request } from "../../shared/api.js";
import { goTo, whileBusy } from "../../shared/busy.js";
import { el, part } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { say } from "../../shared/text.js";
import { Table } from "../../table/table.js";
import { withCardNames } from "./card-names.js";
import { isError, LeadChart } from "./chart.js";
import { alternativeButtons, haulList, lineHeading, verdictWords } from "./verdict.js";

const root = part(document, "game");
const panel = part(root, "review");
const { key } = panel.dataset;
const faceUpButton = root.querySelector('[data-part="face-up"]');
const onlyShown = () => Promise.reject(new Error("A review's table only shows the match."));
const table = new Table(root, { view: onlyShown, play: onlyShown, ask: onlyShown });
const chart = new LeadChart((point) => point.step !== wanted && go(point.step));
const last = chart.points[chart.points.length - 1].step;
const errors = chart.points.filter(isError);

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();
let wanted = 0;
let isFaceUp = false;
/** @type {Server.Step | null} */
let shown = null;
/** Rises with each thing that is asked for, so that the late answer to an earlier one is dropped. */
let wishes = 0;

/** @param {string} path */
function fetchOnce(path) {
  const answer = fetched.get(path) ?? request("GET", path);
  fetched.set(path, answer);
  answer.catch(() => fetched.delete(path));
  return answer;
}

/** @type {(step: number) => Promise<Server.Step>} */
const fetchStep = (step) => fetchOnce(`/api/reviews/${key}/steps/${step}?face_up=${isFaceUp}`);
/** @type {(step: number) => Promise<Server.ShownLines>} */
const fetchLines = (step) => fetchOnce(`/api/reviews/${key}/steps/${step}/lines`);

/** @param {"why" | "moves" | "line"} pane the stylesheet shows the first two together where there is room */
function openPane(pane) {
  panel.dataset.pane = pane;
  root.classList.toggle("is-playing-line", pane === "line");
  const hasChoice = Boolean(shown?.verdict && !shown.verdict.forced);
  part(root, "best").setAttribute("aria-pressed", String(pane === "moves"));
  part(root, "moves").hidden = part(root, "verdict-buttons").hidden = pane === "line" || !hasChoice;
  part(root, "line-buttons").hidden = pane !== "line";
}

/** @param {unknown} error */
function complain(error) {
  openPane("why");
  const place = el("p", "verdict-aside");
  part(root, "verdict").replaceChildren(place);
  showProblem(place, error);
}

/** @param {Server.Step} step */
function draw(step) {
  const { played, verdict } = step;
  part(root, "verdict").replaceChildren(...verdictWords(step));
  part(root, "alternatives").replaceChildren(...alternativeButtons(step, (move) => table.select(move)));
  part(root, "values-title").hidden = verdict?.alternatives[0].value === null;
  part(root, "show-me").hidden = !verdict?.has_lines;
  part(root, "retry").hidden = !verdict?.can_retry || verdict.best.move === played?.move;
  part(root, "analysis").hidden = !verdict?.analysis;
  part(root, "analysis").setAttribute("href", verdict?.analysis ?? "");
  openPane("why");
  table.select(played?.move ?? null);
}

/** @param {number} step */
async function go(step) {
  const index = Math.max(0, Math.min(last, step));
  const wish = ++wishes;
  wanted = index;
  chart.mark(index);
  part(root, "back").setAttribute("aria-disabled", String(index === 0));
  part(root, "forward").setAttribute("aria-disabled", String(index === last));
  const [answer] = await Promise.allSettled([fetchStep(index)]);
  if (wish !== wishes) return;
  if (answer.status === "rejected") return complain(answer.reason);
  shown = answer.value;
  const { view } = answer.value;
  const point = chart.points.find((each) => each.step === index);
  const { round, turn, players, target } = view;
  const { name } = players[turn ?? 0];
  const toPlay = target
    ? say("Round {round}, {name} to play", { round, name })
    : say("{name} to play", { name });
  part(root, "title").textContent = point?.title ?? toPlay;
  table.show(view);
  draw(answer.value);
  if (index < last) fetchStep(index + 1);
  history.replaceState(null, "", `#${index}`);
}

/** @param {"played" | "best"} which */
async function showLine(which) {
  if (!shown?.played || !shown.verdict?.has_lines) return;
  const { played, verdict, view } = shown;
  const wish = ++wishes;
  const [answer] = await Promise.allSettled([fetchLines(view.ply)]);
  if (wish !== wishes) return;
  if (answer.status === "rejected") return complain(answer.reason);
  const { start, real, [which]: line } = answer.value;
  const why = el("p", "why", ...withCardNames(verdict.why));
  const heading = lineHeading(which, which === "best" ? verdict.best : played, real);
  part(root, "verdict").replaceChildren(...heading, why);
  openPane("line");
  for (const each of ["played", "best"]) {
    part(root, `line-${each}`).setAttribute("aria-pressed", String(each === which));
  }
  part(root, `line-${which}`).focus();
  table.demonstrate(start, line.end).then(() => why.before(haulList(line.hauls)));
}

async function leaveLine() {
  if (panel.dataset.pane !== "line") return;
  await go(wanted);
  part(root, "show-me").focus();
}

function toggleMoves() {
  if (panel.dataset.pane !== "moves") openPane("moves");
  else if (shown) draw(shown);
}

async function retry() {
  await goTo((await request("POST", `/api/reviews/${key}/tries`, { step: shown?.view.ply })).path);
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => go(wanted - 1),
  ArrowRight: () => go(wanted + 1),
  Home: () => go(0),
  End: () => go(last),
  Escape: leaveLine,
};
/** @type {Record<string, () => void>} */
const BUTTONS = {
  back: KEYS.ArrowLeft,
  forward: KEYS.ArrowRight,
  "next-error": () => go((errors.find(({ step }) => step > wanted) ?? errors[0]).step),
  best: toggleMoves,
  "show-me": () => whileBusy(part(root, "show-me"), () => showLine("played")),
  "line-played": () => showLine("played"),
  "line-best": () => showLine("best"),
  "line-done": leaveLine,
  retry: () => whileBusy(part(root, "retry"), retry).catch(complain),
};
for (const [name, press] of Object.entries(BUTTONS)) part(root, name).addEventListener("click", press);
part(root, "next-error").hidden = !errors.length;
faceUpButton?.addEventListener("click", () => {
  isFaceUp = !isFaceUp;
  faceUpButton.setAttribute("aria-pressed", String(isFaceUp));
  go(wanted);
});
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !(event.key in KEYS)) return;
  if (document.querySelector('dialog[open], [aria-expanded="true"], input:focus')) return;
  event.preventDefault();
  KEYS[event.key]();
});

async function follow() {
  const [step, mode] = location.hash.slice(1).split("/");
  await go(Number.parseInt(step, 10) || 0);
  if (mode === "line") await showLine("played");
}
addEventListener("hashchange", follow);
follow();

// Steps through a reviewed match on the table. The address's #fragment is the number of moves made.

import { request } from "../../shared/api.js";
import { goTo, whileBusy } from "../../shared/busy.js";
import { el, part } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { say } from "../../shared/text.js";
import { Table } from "../../table/table.js";
import { isError, LeadChart } from "./chart.js";
import { verdictWords } from "./verdict.js";

const root = part(document, "game");
const { key } = part(root, "review").dataset;
const faceUpButton = root.querySelector('[data-part="face-up"]');
const onlyShown = () => Promise.reject(new Error("A review's table only shows the match."));
const table = new Table(root, { view: onlyShown, play: onlyShown, ask: onlyShown });
const chart = new LeadChart((point) => point.step !== wanted && go(point.step));
const last = chart.points[chart.points.length - 1].step;
const errors = chart.points.filter(isError);

/** @type {Map<string, Promise<Server.Step>>} */
const fetched = new Map();
let wanted = 0;
let isFaceUp = false;
/** @type {Server.Step | null} */
let shown = null;

/** @param {number} step */
function fetchStep(step) {
  const path = `/api/reviews/${key}/steps/${step}?face_up=${isFaceUp}`;
  const answer = fetched.get(path) ?? request("GET", path);
  fetched.set(path, answer);
  answer.catch(() => fetched.delete(path));
  return answer;
}

/** @param {unknown} error */
function complain(error) {
  const place = el("p", "verdict-aside");
  part(root, "verdict").replaceChildren(place);
  showProblem(place, error);
}

/** @param {boolean} showsBest */
function draw(showsBest) {
  if (!shown) return;
  const { played, verdict } = shown;
  const differs = verdict !== null && verdict.best.move !== played?.move;
  part(root, "verdict").replaceChildren(...verdictWords(shown, showsBest));
  part(root, "verdict-buttons").hidden = !differs;
  part(root, "retry").hidden = !verdict?.can_retry;
  part(root, "best").setAttribute("aria-pressed", String(showsBest));
  table.select((showsBest ? verdict?.best : played)?.move ?? null);
}

/** @param {number} step */
async function go(step) {
  const index = Math.max(0, Math.min(last, step));
  wanted = index;
  chart.mark(index);
  part(root, "back").setAttribute("aria-disabled", String(index === 0));
  part(root, "forward").setAttribute("aria-disabled", String(index === last));
  const [answer] = await Promise.allSettled([fetchStep(index)]);
  if (index !== wanted) return;
  if (answer.status === "rejected") return complain(answer.reason);
  shown = answer.value;
  const { view } = answer.value;
  const point = chart.points.find((each) => each.step === index);
  const { round, turn, players } = view;
  part(root, "title").textContent =
    point?.title ?? say("Round {round}, {name} to play", { round, name: players[turn ?? 0].name });
  table.show(view);
  draw(false);
  if (index < last) fetchStep(index + 1);
  history.replaceState(null, "", `#${index}`);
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
};
/** @type {Record<string, () => void>} */
const BUTTONS = {
  back: KEYS.ArrowLeft,
  forward: KEYS.ArrowRight,
  "next-error": () => go((errors.find(({ step }) => step > wanted) ?? errors[0]).step),
  best: () => draw(part(root, "best").getAttribute("aria-pressed") !== "true"),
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
const follow = () => go(Number.parseInt(location.hash.slice(1), 10) || 0);
addEventListener("hashchange", follow);
follow();

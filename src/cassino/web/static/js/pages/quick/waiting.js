// The page of someone who waits for a quick match. Once an opponent is found, its address is the table's.
import { request } from "../../shared/api.js";
import { whileBusy } from "../../shared/busy.js";
import { part, setText } from "../../shared/dom.js";
import { home, ownSetting } from "../../shared/game.js";
import { showProblem } from "../../shared/problem.js";
import { readSetting } from "../../shared/settings.js";
import { say, sayPlural } from "../../shared/text.js";
import { minutesAndSeconds } from "../clocks/clock.js";
import { notifySwitch } from "../company/notifications.js";
import { carryPlace } from "./place.js";
import { waitInQueue } from "./queue.js";

const OFFER_AFTER_SECONDS = 15;
const COUNT_EVERY_MS = 5000;

const root = part(document, "queue");
const { match: id = "", rules, levels = "" } = root.dataset;
const problem = part(root, "problem");
const since = performance.now() - 1000 * Number(root.dataset.waited);
let isLeaving = false;

function drawWait() {
  const seconds = (performance.now() - since) / 1000;
  setText(part(root, "waited"), minutesAndSeconds(seconds));
  part(root, "offer").hidden = seconds < OFFER_AFTER_SECONDS;
}

/** @param {{looking: number, playing: number}} crowd */
function crowdInWords({ looking, playing }) {
  if (looking)
    return sayPlural("{count} other person is looking.", "{count} other people are looking.", looking);
  if (!playing) return say("Nobody else is looking just now.");
  return sayPlural(
    "{count} person is playing a quick match.",
    "{count} people are playing quick matches.",
    playing,
  );
}

async function countCrowd() {
  const words = await request("GET", "/api/quick").then(crowdInWords, () => "");
  setText(part(root, "crowd"), words);
}

const timers = [setInterval(drawWait, 250), setInterval(countCrowd, COUNT_EVERY_MS)];
const leave = waitInQueue(id, {
  onFound: () => location.reload(),
  onNotice: (notice) => setText(problem, notice),
  onEnded: () => {
    if (isLeaving) return;
    timers.forEach(clearInterval);
    part(root, "looking").hidden = true;
    part(root, "stopped").hidden = false;
    part(root, "again").focus();
  },
});

/**
 * @param {HTMLElement} control
 * @param {() => Promise<unknown>} action
 */
function onPress(control, action) {
  control.onclick = () =>
    whileBusy(control, action).catch((error) => {
      isLeaving = false;
      showProblem(problem, error);
    });
}

/**
 * Back would otherwise lead to a place in the queue that has been given up.
 * @param {string} address
 */
function goInstead(address) {
  location.replace(address);
  return new Promise(() => {});
}

/** @param {string | undefined} ruleSet */
async function lookFor(ruleSet) {
  isLeaving = true;
  const view = await request("POST", "/api/matches", { mode: "quick", rules: ruleSet });
  await goInstead(`/match/${view.id}`);
}

onPress(part(root, "cancel"), async () => {
  isLeaving = true;
  if (await leave()) await goInstead(home);
});
onPress(part(root, "again"), () => lookFor(rules));
for (const control of root.querySelectorAll("button"))
  if (control.dataset.instead) onPress(control, () => lookFor(control.dataset.instead));
onPress(part(root, "computer"), async () => {
  const level = readSetting(ownSetting("level"), levels.split(" "));
  const solo = await request("POST", "/api/matches", { level, rules });
  carryPlace(id);
  await goInstead(`/match/${solo.id}?queue=${id}`);
});
part(root, "looking").append(notifySwitch());
drawWait();
countCrowd();

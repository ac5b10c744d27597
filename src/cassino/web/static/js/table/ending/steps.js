// What can be done after a match.
/** @import {Finished} from "../draw/result.js" */
/** @import {Source} from "../model/types.js" */
import { downloadLink, reviewButton } from "../../offline/records.js";
import { goTo, whileBusy } from "../../shared/busy.js";
import { deal } from "../../shared/deal.js";
import { button, el, face, link, localTime } from "../../shared/dom.js";
import { home, ownSetting, sectionAt } from "../../shared/game.js";
import { HAS_SERVER, IS_OFFLINE } from "../../shared/place.js";
import { showProblem } from "../../shared/problem.js";
import { readSetting, saveSetting } from "../../shared/settings.js";
import { shareDaily } from "../../shared/share.js";
import { say, withNodes } from "../../shared/text.js";
import { isShared } from "../model/playback.js";
import { ACTIONS, added, STEPS } from "./additions.js";
import { isLate } from "./daily.js";
import { rematchLabel } from "./rematch.js";

/** With people, playing on or comparing matters more than the review. */
const LED_BY_THE_WAY_ON = ["friends", "quick", "local", "challenge"];

/**
 * @param {Finished} view
 * @param {Source} source
 * @param {HTMLElement} problem
 */
function rematchButton(view, source, problem) {
  const begin = async () => {
    const next = await source.rematch?.();
    if (next) await goTo(`/${next.waiting ? "join" : "match"}/${next.id}`);
  };
  const onPress = () => whileBusy(node, begin).catch((error) => showProblem(problem, error));
  const node = button("button rematch", onPress, rematchLabel(view));
  return node;
}

/**
 * After a win on the ladder: the level above, which the front page then remembers.
 * @param {Finished} view
 * @param {HTMLElement} problem
 */
function nextRival({ next_rival: rival, rules, mode, target }, problem) {
  if (!rival || mode !== "solo") return [];
  const { level, name } = rival;
  const climb = () => {
    saveSetting(ownSetting("level"), level);
    const house = readSetting(ownSetting("length"), ["round", "match"]) && { target };
    deal({ mode, level, rules, house }, problem, node);
  };
  const node = button("button", climb, face(level), say("Next: {name}", { name }));
  return [node];
}

/** @param {Finished} view */
function shareButton(view) {
  const text = view.daily?.share;
  if (!text || isLate(view)) return [];
  const node = button("button", () => shareDaily(node, text), say("Share"));
  node.setAttribute("aria-live", "polite");
  return [node];
}

/**
 * @param {Finished} view
 * @param {HTMLElement} problem
 * @param {number} [seat] if it is not the player's own
 * @returns {HTMLElement[]}
 */
function reviewLink({ id, seat: own, players }, problem, seat) {
  if (!HAS_SERVER) return [];
  const label = seat === undefined ? say("Review") : say("Review {name}", { name: players[seat].name });
  if (IS_OFFLINE) return [reviewButton(id, seat ?? own, label, problem)];
  return [link("button", `/match/${id}/review${seat === undefined ? "" : `?seat=${seat}`}`, label)];
}

/**
 * Those who share a device each have a review of their own.
 * @param {Finished} view
 * @param {HTMLElement} problem
 */
function reviewLinks(view, problem) {
  if (!isShared(view)) return reviewLink(view, problem);
  return view.players.flatMap(({ level }, seat) => (level ? [] : reviewLink(view, problem, seat)));
}

/**
 * The way on that suits the match's mode.
 * @param {Finished} view
 * @param {Source} source
 * @param {HTMLElement} problem
 */
function wayOn(view, source, problem) {
  const [step] = added(STEPS, view, problem);
  if (step) return step;
  if (!view.daily) return rematchButton(view, source, problem);
  if (!isLate(view))
    return link("button", sectionAt(`/leaderboard?date=${view.daily.date}`), say("Leaderboard"));
  const today = button(
    "button",
    () => deal({ mode: "daily", rules: view.rules }, problem, today),
    say("Today’s daily"),
  );
  return today;
}

/**
 * The first is the one to press.
 * @param {Finished} view
 * @param {HTMLElement[]} others
 * @param {Node | string} onward
 */
function inOrder({ mode }, others, onward) {
  const steps = LED_BY_THE_WAY_ON.includes(mode) ? [onward, ...others] : [...others, onward];
  if (steps[0] instanceof Element) steps[0].classList.add("primary");
  return steps;
}

/**
 * For the result.
 * @param {Finished} view
 * @param {Source} source
 * @param {HTMLElement} problem
 */
export function allSteps(view, source, problem) {
  if (view.watching) return [];
  const others = [...nextRival(view, problem), ...shareButton(view), ...reviewLinks(view, problem)];
  return [...inOrder(view, others, wayOn(view, source, problem)), ...added(ACTIONS, view, problem)];
}

/**
 * The two that stay once the result has been closed.
 * @param {Finished} view
 * @param {Source} source
 * @param {HTMLElement} problem
 */
export function stepsAtTheTable(view, source, problem) {
  if (view.watching) return [];
  return inOrder(view, reviewLink(view, problem), wayOn(view, source, problem));
}

/**
 * The way out, and the ways to check the deals.
 * @param {Finished} view
 */
export function smallPrint({ id, seed, daily, watching }) {
  const links = el("p", "result-links", link("", home, say("Front page")));
  if (watching) return [links];
  if (seed === null && daily) {
    const sentence = say("Verifying and the record open on {moment}, when this daily closes.");
    return [links, el("p", "result-note", ...withNodes(sentence, { moment: localTime(daily.closes_at) }))];
  }
  if (IS_OFFLINE) links.append(downloadLink(id));
  else
    links.append(
      link("", `/match/${id}/verify`, say("Verify this match")),
      link("", `/api/matches/${id}/record`, say("Download record")),
    );
  return [links];
}

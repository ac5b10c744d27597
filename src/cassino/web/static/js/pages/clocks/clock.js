// The clock at the seat to move. It counts down from what the server says is left, whatever the device's time.
/** @import {MatchView} from "../../table/model/types.js" */
import { el, part, setText } from "../../shared/dom.js";
import { sound } from "../../shared/sound.js";
import { say } from "../../shared/text.js";

const TICK_MS = 200;
const URGENT_SECONDS = 10;
const AUDIBLE_SECONDS = [10, 3, 2, 1];
const MISSES_THAT_LOSE = 3;

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/**
 * What the player should know just now. A move that the computer made is never left to pass for a person's.
 * @param {MatchView} view
 * @param {boolean} isUrgent whether it is their own time that is nearly up
 */
function noteOn({ clock, players, seat: viewer, turn, over, watching }, isUrgent) {
  const seat = watching ? -1 : viewer;
  if (!clock || over) return "";
  // Or the table would look as if it had no clock.
  if (clock.left === null && turn !== null && !players[turn].level && !players[turn].stand_in)
    return say("First moves have no time limit.");
  const isLastChance = clock.misses[seat] === MISSES_THAT_LOSE - 1;
  if (isUrgent)
    return isLastChance ? say("Move now, or you lose the match.") : say("Your time is nearly up.");
  if (isLastChance) return say("Out of time again. Once more, and you lose.");
  if (clock.misses[seat]) return say("Out of time: the computer moved for you.");
  const late = players.find((_, other) => clock.misses[other]);
  return late ? say("Out of time: the computer moved for {name}.", { name: late.name }) : "";
}

/**
 * @param {HTMLElement} root
 * @param {MatchView} first the view that the page opened on
 * @returns {(view: MatchView) => void} to be told of each later view as it comes
 */
export function keepClock(root, first) {
  if (!first.clock) return () => {};
  const { seconds: allowed } = first.clock;
  const note = el("p", "notice clock-note");
  note.setAttribute("aria-live", "assertive");
  part(root, "notice").after(note);
  let view = first;
  let heardAt = performance.now();
  /** @type {number | null} */
  let shown = null;
  let wasUrgent = false;

  function draw() {
    const left = view.clock?.left ?? null;
    const exact = left === null ? null : Math.max(0, left - (performance.now() - heardAt) / 1000);
    const seconds = exact === null ? null : Math.ceil(exact);
    const isUrgent = seconds !== null && seconds <= Math.min(URGENT_SECONDS, allowed / 2);
    const isOwn = view.turn === view.seat && !view.watching;
    for (const badge of root.querySelectorAll(".seat-clock")) {
      const isTimed = seconds !== null && badge.matches(`[data-part="clock-${view.turn}"]`);
      setText(badge, isTimed ? minutesAndSeconds(seconds) : "");
      badge.setAttribute("role", "timer");
      badge.classList.toggle("is-urgent", isTimed && isUrgent);
      if (isTimed && badge instanceof HTMLElement)
        badge.style.setProperty("--left", String(Math.min(1, (exact ?? 0) / allowed)));
    }
    setText(note, noteOn(view, isOwn && isUrgent));
    note.classList.toggle("is-urgent", isOwn && isUrgent);
    if (isOwn && isUrgent && seconds !== shown && AUDIBLE_SECONDS.includes(seconds)) sound("tick");
    // A count or the log must not hide the last seconds.
    if (isOwn && isUrgent && !wasUrgent)
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    [shown, wasUrgent] = [seconds, isOwn && isUrgent];
  }

  const ticking = setInterval(draw, TICK_MS);
  return (latest) => {
    if (latest.version < view.version) return;
    [view, heardAt] = [latest, performance.now()];
    draw();
    if (view.over) clearInterval(ticking);
  };
}

// The smiling button in the bar, and what it opens: reactions, the series, notifications and leave to watch.
/** @import {MatchView} from "../../table/model/types.js" */
import { request } from "../../shared/api.js";
import { button, el, part } from "../../shared/dom.js";
import { saveSetting } from "../../shared/settings.js";
import { say } from "../../shared/text.js";
import { wireOpening } from "../../table/input/menu.js";
import { notifySwitch } from "./notifications.js";
import { hearReactions, isMuted, REACTIONS, speechAt } from "./reactions.js";
import { seriesBoard } from "./series.js";
import { switchOf } from "./switch.js";
import { callToTurns } from "./turn-calls.js";
import { watchersSwitch } from "./watchers.js";

/** The server allows no more. */
const BETWEEN_REACTIONS_MS = 5000;
const SERIES_SHOWN_MS = 4500;

/**
 * @param {string} id of the match
 * @param {object} listeners
 * @param {() => void} listeners.onPress
 * @param {(view: MatchView) => void} listeners.onView
 * @param {(error: unknown) => void} listeners.onRefusal
 */
function reactionButtons(id, { onPress, onView, onRefusal }) {
  const group = el("div", "reaction-buttons");
  group.setAttribute("role", "group");
  group.setAttribute("aria-label", say("Say something"));
  let isResting = false;
  /** @param {boolean} rests */
  const rest = (rests) => {
    isResting = rests;
    for (const each of group.children) each.setAttribute("aria-disabled", String(rests));
  };
  /** @param {string} reaction */
  const send = async (reaction) => {
    if (isResting) return;
    rest(true);
    onPress();
    try {
      onView(await request("POST", `/api/matches/${id}/reactions`, { reaction }));
      setTimeout(() => rest(false), BETWEEN_REACTIONS_MS);
    } catch (error) {
      rest(false);
      onRefusal(error);
    }
  };
  group.append(
    ...Object.entries(REACTIONS).map(([kind, words]) => button("button", () => send(kind), words)),
  );
  return group;
}

/**
 * As the first cards of another match between the same people are dealt, their series is held up for a moment.
 * @param {HTMLElement} slot
 * @param {string} id of the match
 */
function greetWithSeries(slot, id) {
  const board = seriesBoard(id, () => setTimeout(() => board.remove(), SERIES_SHOWN_MS));
  board.classList.add("series-greeting");
  slot.append(board);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => board.remove(), { once: true });
}

/**
 * @param {HTMLElement} root
 * @param {MatchView} first the view that the page opened on
 * @param {{onView: (view: MatchView) => void, onRefusal: (error: unknown) => void}} listeners
 * @returns {(view: MatchView) => void} to be told of each later view
 */
export function keepCompany(root, first, { onView, onRefusal }) {
  const opener = el("button", "bar-link company-button");
  opener.type = "button";
  opener.setAttribute("aria-label", say("Reactions and company"));
  opener.setAttribute("aria-expanded", "false");
  opener.setAttribute("aria-controls", "company");
  const panel = Object.assign(el("div", "company-panel"), { id: "company" });
  const close = wireOpening(root, opener, panel);

  const muting = switchOf(say("Mute reactions"), (isOn) => saveSetting("reactions", isOn ? "off" : "on"));
  const watchers = first.mode === "friends" ? watchersSwitch(first.id, onView) : null;
  const series = el("div", "company-series");
  panel.append(
    reactionButtons(first.id, { onPress: close, onView, onRefusal }),
    muting.node,
    notifySwitch(),
    watchers?.node ?? "",
    series,
  );
  part(root, "reactions").append(opener, panel);
  opener.addEventListener("click", () => {
    muting.box.checked = isMuted(); // Another tab may have changed it.
    opener.classList.remove("is-asking");
  });

  const speak = speechAt(root);
  const hear = hearReactions(first, speak);
  const call = callToTurns(first);
  /** Each seat asks once, however often it changes its mind. */
  const asked = new Set();
  let latest = first;
  /** @type {boolean | undefined} */
  let isSeriesFinal;

  /** @param {MatchView} view */
  const draw = (view) => {
    if (view.version < latest.version) return;
    latest = view;
    hear(view);
    call(view);
    watchers?.draw(view);
    if (isSeriesFinal !== view.over) series.replaceChildren(seriesBoard(view.id));
    isSeriesFinal = view.over;
    view.players.forEach(({ allows_watching }, seat) => {
      if (!allows_watching || asked.has(seat) || !view.yet_to_allow.includes(view.seat) || seat === view.seat)
        return;
      asked.add(seat);
      opener.classList.add("is-asking");
      if (view !== first) speak(view, seat, say("May others watch?"));
    });
  };
  draw(first);
  if (first.ply < first.seats && !first.over) greetWithSeries(part(root, "reactions"), first.id);
  return draw;
}

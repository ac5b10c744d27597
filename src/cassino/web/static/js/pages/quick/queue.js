// Keeping a place in the queue for a quick match, for as long as somebody is really there.
/** @import {MatchView} from "../../table/model/types.js" */
import { request } from "../../shared/api.js";
import { say } from "../../shared/text.js";
import { followStream } from "../../table/sources/stream.js";
import { notify } from "../company/notifications.js";

/** After so long without a touch, an opponent would most likely find an empty chair. */
const IDLE_MS = 5 * 60_000;

/**
 * @param {string} id of the match that waits
 * @param {object} listeners
 * @param {(view: MatchView) => void} listeners.onFound told once
 * @param {() => void} listeners.onEnded told once, if the place was given up here or elsewhere
 * @param {(notice: string) => void} listeners.onNotice told of trouble, and of its end with ""
 * @returns {() => Promise<boolean>} gives the place up; false if someone had just been found
 */
export function waitInQueue(id, { onFound, onEnded, onNotice }) {
  const path = `/api/matches/${id}`;
  let isWaiting = true;
  let idle = 0;

  /** @param {() => void} tell */
  function end(tell) {
    if (!isWaiting) return;
    isWaiting = false;
    onNotice("");
    tell();
  }

  /** @param {MatchView} view */
  function meet(view) {
    const { name } = view.players[1 - view.seat];
    const title = `${say("{name} is here", { name })} · Cassino`;
    // A worker's notification would be lost if the page went on to the table first.
    const called = view.over ? Promise.resolve() : notify(id, title, say("Your quick match has begun."));
    called.finally(() => onFound(view));
  }

  async function leave() {
    if (!isWaiting) return false;
    /** @type {MatchView} */
    const view = await request("POST", `${path}/leave`);
    end(view.waiting ? onEnded : () => onFound(view));
    return view.waiting;
  }

  function noteTouch() {
    clearTimeout(idle);
    idle = setTimeout(() => leave().catch(noteTouch), IDLE_MS);
  }

  noteTouch();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteTouch);
  addEventListener("pagehide", () => isWaiting && navigator.sendBeacon("/api/quick/away"));
  followStream(path, {
    onView: (view) => view.waiting || end(() => meet(view)),
    onNotice: (notice) => isWaiting && onNotice(notice),
    onUnseated: () => end(onEnded),
  });
  return leave;
}

// A player's views as they change, through sleeping phones, dropped connections and server restarts.
// A tab without a stream asks every few seconds instead, which keeps its player present just as well.
/** @import {MatchView} from "../model/types.js" */
import { ApiError, request } from "../../shared/api.js";
import { say } from "../../shared/text.js";
import { shareStreams } from "./stream-share.js";

const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 5000;
/** A connection can die without a word, so one that has missed several keep-alives is replaced. */
const QUIET_MS = 15_000;
const NO_SEAT = 404;

/**
 * @param {string} path of the match
 * @param {object} listeners
 * @param {(view: MatchView) => void} listeners.onView told of each view that differs from the last and is no older
 * @param {(notice: string) => void} listeners.onNotice told of trouble, and of its end with ""
 * @param {() => void} [listeners.onUnseated] told if the seat or the table has gone, which ends it all
 */
export function followStream(path, { onView, onNotice, onUnseated }) {
  /** @type {EventSource | undefined} */
  let stream;
  /** @type {Worker | undefined} */
  let metronome;
  /** @type {MatchView | undefined} */
  let last;
  let isSeated = true;
  let isLooking = false;
  let isTroubled = false;
  let wait = FIRST_WAIT_MS;
  let timer = 0;

  /** @param {MatchView} view */
  function hear(view) {
    if (isTroubled) onNotice("");
    isTroubled = false;
    if (last && (view.version < last.version || JSON.stringify(view) === JSON.stringify(last))) return;
    last = view;
    onView(view);
  }

  async function look() {
    if (isLooking) return;
    isLooking = true;
    const before = last;
    const [answer] = await Promise.allSettled([
      request("GET", path, undefined, AbortSignal.timeout(QUIET_MS)),
    ]);
    isLooking = false;
    if (answer.status === "fulfilled") return hear(answer.value);
    if (answer.reason instanceof ApiError && answer.reason.status === NO_SEAT) {
      isSeated = false;
      hangUp();
      onNotice(answer.reason.message);
      onUnseated?.();
    } else if (last === before) {
      isTroubled = true;
      onNotice(say("Reconnecting…"));
    }
  }

  function hangUp() {
    clearTimeout(timer);
    stream?.close();
    metronome?.terminate();
    stream = metronome = undefined;
  }

  /** @param {number} delay */
  function connectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function onAlive() {
    wait = FIRST_WAIT_MS;
    connectIn(QUIET_MS);
    if (last) hear(last);
  }

  // The browser gives up for good on a stream that answers an error, so all the retrying is done here.
  function onBreak() {
    stream?.close();
    connectIn(wait * (1 + Math.random() / 4));
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    look();
  }

  function connect() {
    hangUp();
    connectIn(QUIET_MS);
    stream = new EventSource(`${path}/stream?view=table`);
    stream.addEventListener("alive", onAlive);
    stream.addEventListener("error", onBreak);
    stream.addEventListener("message", ({ data }) => {
      onAlive();
      hear(JSON.parse(data));
    });
  }

  function poll() {
    hangUp();
    metronome = new Worker("/static/js/table/sources/metronome.js");
    metronome.onmessage = look;
    if (!last) look();
  }

  addEventListener("online", () => stream && connect());
  addEventListener("offline", () => stream && onBreak());
  shareStreams((mayStream) => {
    if (!isSeated) return;
    if (mayStream && !stream) connect();
    if (!mayStream && !metronome) poll();
  });
}

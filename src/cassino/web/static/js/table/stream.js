// A player's views as they change, through sleeping phones, dropped connections and server restarts.
/** @import {View} from "./types.js" */
import { ApiError, request } from "../api.js";

const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 5000;
/** A connection can die without a word, so one that has been quiet this long is replaced. */
const QUIET_MS = 45_000;
const NO_SEAT = 404;

/**
 * @param {string} path of the match
 * @param {object} listeners
 * @param {(view: View) => void} listeners.onView told of each view that is newer than the last
 * @param {(notice: string) => void} listeners.onNotice told of trouble, and of its end with ""
 */
export function followStream(path, { onView, onNotice }) {
  /** @type {EventSource | null} the one that last spoke, kept until the next does so as not to seem away */
  let heard = null;
  /** @type {EventSource | null} */
  let newest = null;
  let version = -1;
  let wait = FIRST_WAIT_MS;
  let timer = 0;

  /** @param {number} delay */
  function connectIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  }

  function hangUp() {
    clearTimeout(timer);
    heard?.close();
    newest?.close();
  }

  function connect() {
    if (newest !== heard) newest?.close();
    const stream = new EventSource(`${path}/stream?view=table`);
    newest = stream;
    connectIn(QUIET_MS);
    stream.onmessage = ({ data }) => {
      if (stream !== heard) {
        heard?.close();
        heard = stream;
        wait = FIRST_WAIT_MS;
        onNotice("");
      }
      connectIn(QUIET_MS);
      /** @type {View} */
      const view = JSON.parse(data);
      if (view.version < version) return;
      version = view.version;
      onView(view);
    };
    stream.onerror = () => {
      // The browser gives up for good on a stream that answers an error, so all the retrying is done here.
      const wasRefused = stream.readyState === EventSource.CLOSED;
      stream.close();
      if (stream !== newest) return;
      onNotice("Reconnecting…");
      connectIn(wait * (1 + Math.random() / 4));
      wait = Math.min(2 * wait, LONGEST_WAIT_MS);
      if (wasRefused) request("GET", path).catch(stopIfUnseated);
    };
  }

  /** @param {unknown} error */
  function stopIfUnseated(error) {
    if (!(error instanceof ApiError && error.status === NO_SEAT)) return;
    hangUp();
    onNotice(error.message);
  }

  addEventListener("online", connect);
  addEventListener("offline", () => {
    heard?.close();
    connect();
  });
  addEventListener("pagehide", hangUp);
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  connect();
}

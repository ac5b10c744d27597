import { ApiError, backOff, persist, request } from "./api.js";
import { withLocalTimes } from "./local-time.js";
import { say, sentenceOf } from "./text.js";

/** No answer, or that of a proxy or a server that is away. */
const AWAY = [0, 502, 503, 504];
const READING_MS = 2000;
const BACK = say("The server is answering again. Please try once more.");

/**
 * Say what went wrong. If it is that the server is away, that is said only for as long as it is true.
 * @param {Element} place
 * @param {unknown} error
 */
export async function showProblem(place, error) {
  place.replaceChildren(withLocalTimes(sentenceOf(error)));
  if (!(error instanceof ApiError && AWAY.includes(error.status))) return;
  const words = /** @type {Text} */ (place.firstChild);
  await backOff(READING_MS);
  if (!words.isConnected) return;
  const answered = persist(
    () => request("GET", "/healthz"),
    () => words.isConnected,
  );
  await Promise.allSettled([answered]);
  words.data = BACK;
}

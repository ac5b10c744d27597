import { persist, request } from "./api.js";
import { IS_OFFLINE } from "./place.js";
import { say } from "./text.js";

const OFFLINE = 0;
const SLOW_MS = 3000;
const PATIENCE_MS = 20_000;

/**
 * Make a `request` that tries again for as long as the server can't be reached and the answer is wanted.
 * @param {(trouble: string) => void} onNotice told of trouble, and of its end with ""
 * @param {Record<string, string>} [headers] further ones
 * @returns {(method: string, address: string, body?: unknown, isWanted?: () => boolean) => Promise<any>}
 */
export function patientRequest(onNotice, headers) {
  return (method, address, body, isWanted = () => true) => {
    const slow = setTimeout(
      () => !IS_OFFLINE && isWanted() && onNotice(say("Waiting for the server…")),
      SLOW_MS,
    );
    return persist(
      () => request(method, address, body, AbortSignal.timeout(PATIENCE_MS), headers),
      ({ status }) => {
        clearTimeout(slow);
        if (!isWanted()) return false;
        onNotice(status === OFFLINE ? say("Reconnecting…") : say("The server is busy…"));
        return true;
      },
    ).finally(() => {
      clearTimeout(slow);
      if (isWanted()) onNotice("");
    });
  };
}

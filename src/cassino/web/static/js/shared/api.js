import { IS_OFFLINE } from "./place.js";
import { say } from "./text.js";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 8000;
const PATIENCE_MS = 30_000;
/** No answer, too many requests, or a server that is away for the moment. */
const PASSING = [0, 429, 502, 503, 504];

/** A request that failed. Its message is a sentence for a player. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status the HTTP status, or 0 when no answer came
   * @param {number} retryAfterMs how long the server asks to be left alone
   */
  constructor(message, status, retryAfterMs = 0) {
    super(message);
    this.name = "ApiError";
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

/**
 * Ask the server, or what stands in for it, and resolve to the JSON that it answers.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {AbortSignal} [signal] giving up counts as no answer
 * @param {Record<string, string>} [more] further headers
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export async function request(method, path, body, signal = AbortSignal.timeout(PATIENCE_MS), more = {}) {
  const headers = { "Cassino-View": "table", "Content-Type": "application/json", ...more };
  const content = { headers, body: JSON.stringify(body) };
  const answering = IS_OFFLINE
    ? import("../offline/server.js").then(({ answer }) =>
        answer(method, path, body, more["Cassino-Bookmark"]),
      )
    : fetch(path, { method, cache: "no-store", signal, ...content });
  const response = await answering.catch(() => {
    throw new ApiError(say("The server can't be reached. Check your connection and try again."), 0);
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer;
  const sentence = answer?.error ?? say("The server couldn't answer. Try again in a moment.");
  const retryAfterMs = Number(response.headers.get("Retry-After")) * 1000 || 0;
  throw new ApiError(sentence, response.ok ? 0 : response.status, retryAfterMs);
}

/**
 * Wait, but no longer than the network takes to come back.
 * @param {number} duration
 * @returns {Promise<void>}
 */
export function backOff(duration) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(Math.round(duration));
    signal.addEventListener("abort", () => resolve());
    addEventListener("online", () => resolve(), { signal });
  });
}

/**
 * Repeat a request, ever more slowly, while its failure is one that passes. It must be safe to send twice.
 * @template Answer
 * @param {() => Promise<Answer>} attempt
 * @param {(error: ApiError) => boolean} onTrouble says whether to go on
 * @returns {Promise<Answer>}
 */
export async function persist(attempt, onTrouble) {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && PASSING.includes(error.status) && onTrouble(error))) throw error;
      // Spread out, so that a server which comes back is not met by every player at once.
      await backOff(Math.max(error.retryAfterMs, wait) * (1 + Math.random() / 4));
    }
  }
}

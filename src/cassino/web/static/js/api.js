/** A request that failed. Its message is a sentence for a player. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status the HTTP status, or 0 when no answer came
   */
  constructor(message, status) {
    super(message);
    this.name = "ApiError";
    this.status = status;
  }
}

/**
 * Ask the server, and resolve to the JSON that it answers.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 * @throws {ApiError}
 */
export async function request(method, path, body) {
  const content =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(path, { method, cache: "no-store", ...content }).catch(() => {
    throw new ApiError("The server can't be reached. Check your connection and try again.", 0);
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer !== undefined) return answer;
  const sentence = answer?.error ?? "The server couldn't answer. Try again in a moment.";
  throw new ApiError(sentence, response.ok ? 0 : response.status);
}

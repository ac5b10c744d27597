import { ApiError } from "../../shared/api.js";
import { say } from "../../shared/text.js";

/**
 * A record goes as its bytes, since the server knows more encodings than the page does.
 * @param {string} path
 * @param {Blob} record
 */
export async function sendRecord(path, record) {
  const headers = { "Cassino-View": "table", "Content-Type": "application/octet-stream" };
  const response = await fetch(path, { method: "POST", body: record, headers }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  const sentence = answer?.error ?? say("The record couldn’t be sent. Check your connection and try again.");
  throw Object.assign(new ApiError(sentence, response?.status ?? 0), { line: answer?.line });
}

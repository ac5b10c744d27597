// The record of a match that was played with no server: saving it, and sending it for review.
import { sendRecord } from "../pages/reviews/send-record.js";
import { ApiError, request } from "../shared/api.js";
import { goTo, whileBusy } from "../shared/busy.js";
import { button, el } from "../shared/dom.js";
import { say, sentenceOf } from "../shared/text.js";

/** @param {string} id */
const recordOf = async (id) =>
  new Blob([await request("GET", `/api/matches/${id}/record`)], { type: "text/plain" });

/** @param {string} id */
export function downloadLink(id) {
  const node = Object.assign(el("a", "", say("Download record")), { href: "" });
  node.addEventListener("click", async (event) => {
    event.preventDefault();
    const href = URL.createObjectURL(await recordOf(id));
    Object.assign(el("a"), { href, download: `cassino-${id}.txt` }).click();
  });
  return node;
}

/**
 * @param {string} id
 * @param {number} seat
 * @param {string} label
 * @param {HTMLElement} problem
 */
export function reviewButton(id, seat, label, problem) {
  const send = async () => {
    problem.textContent = "";
    const { path } = await sendRecord(`/api/reviews?seat=${seat}`, await recordOf(id));
    await goTo(location.origin + path);
  };
  /** @param {unknown} error */
  const refuse = (error) => {
    problem.textContent =
      error instanceof ApiError && !error.status
        ? say(
            "A review needs a connection. This match is kept, so you can send it later from the front page.",
          )
        : sentenceOf(error);
  };
  const node = button("button", () => whileBusy(node, send).catch(refuse), label);
  return node;
}

// Shows a review's progress, and loads the page afresh once the review is made.
import { persist, request } from "../../shared/api.js";
import { part, setText } from "../../shared/dom.js";
import { say, sentenceOf } from "../../shared/text.js";

const ASK_EVERY_MS = 500;
const bar = /** @type {HTMLProgressElement} */ (part(document, "progress"));
const status = part(document, "status");
const again = part(document, "again");

async function follow() {
  const answer = await persist(
    () => request("GET", bar.dataset.source ?? ""),
    (trouble) => {
      setText(status, trouble.message);
      return true;
    },
  );
  if (answer.moves) return location.reload();
  bar.value = answer.progress;
  setText(status, answer.queued ? say("Waiting for the coach…") : say("Judging the moves…"));
  setTimeout(start, ASK_EVERY_MS);
}

/** @param {unknown} error */
function stop(error) {
  setText(status, sentenceOf(error));
  bar.hidden = true;
  again.hidden = false;
}

function start() {
  follow().catch(stop);
}

async function startAfresh() {
  // A page that opened on a full queue learns its review's key by loading again.
  if (again.dataset.key) await request("POST", `/api/reviews/${again.dataset.key}/attempts`, {});
  location.reload();
}

again.addEventListener("click", () => startAfresh().catch(stop));
start();

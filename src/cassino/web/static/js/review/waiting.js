// Shows a review's progress, and loads the page afresh once the review is made.
import { persist, request } from "../api.js";
import { part, setText } from "../table/dom.js";
import { sentenceOf } from "../table/words.js";

const ASK_EVERY_MS = 500;
const bar = /** @type {HTMLProgressElement} */ (part(document, "progress"));
const status = part(document, "status");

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
  setText(status, answer.queued ? "Waiting for the coach…" : "Judging the moves…");
  setTimeout(start, ASK_EVERY_MS);
}

function start() {
  follow().catch((error) => setText(status, sentenceOf(error)));
}

start();

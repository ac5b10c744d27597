// Sends a pasted or chosen record to be checked, then has one of its seats reviewed.
import { goTo, whileBusy } from "../../shared/busy.js";
import { button, part } from "../../shared/dom.js";
import { showProblem } from "../../shared/problem.js";
import { say } from "../../shared/text.js";
import { sendRecord } from "./send-record.js";

const form = part(document, "upload");
const text = /** @type {HTMLTextAreaElement} */ (part(form, "record"));
const file = /** @type {HTMLInputElement} */ (part(form, "file"));
const problem = part(form, "problem");

/**
 * @param {string} path
 * @param {Blob} record
 */
async function send(path, record) {
  if (!record.size) throw new Error(say("Paste a record, or choose a file that holds one."));
  if (record.size > Number(form.dataset.maxBytes)) throw new Error(form.dataset.tooLong);
  return sendRecord(path, record);
}

/** @param {string[]} names none takes the choice away */
function offer(names, record = new Blob()) {
  /** @param {number} seat */
  const review = (seat) =>
    whileBusy(buttons[seat], () =>
      send(`/api/reviews?seat=${seat}`, record).then(({ path }) => goTo(path), refuse),
    );
  /** @type {HTMLButtonElement[]} */
  const buttons = names.map((name, seat) => button("button primary", () => review(seat), name));
  part(form, "seats").replaceChildren(...buttons);
  part(form, "choice").hidden = !names.length;
  part(form, "read").hidden = names.length > 0;
  problem.textContent = "";
  buttons[0]?.focus();
}

/** @param {Error & {line?: number}} error */
function refuse(error) {
  showProblem(problem, error);
  const { line } = error;
  const lines = text.value.split("\n");
  if (!file.files?.length && line && line <= lines.length) {
    const end = lines.slice(0, line).join("\n").length;
    text.focus();
    text.setSelectionRange(end - lines[line - 1].length, end);
    text.scrollTop = (text.scrollHeight * (line - 1)) / lines.length - text.clientHeight / 2;
  }
  problem.scrollIntoView({ block: "nearest" });
}

function read() {
  const record = file.files?.[0] ?? new Blob([text.value]);
  offer([]);
  whileBusy(part(form, "read"), () =>
    send("/api/reviews/seats", record).then(({ names }) => offer(names, record), refuse),
  );
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  read();
});
file.addEventListener("change", read);
text.addEventListener("input", () => {
  file.value = "";
  offer([]);
});

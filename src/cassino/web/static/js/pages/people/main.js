/** The player's page: changing the name, making a link to another device, and deleting. */

import { request } from "../../shared/api.js";
import { goTo } from "../../shared/busy.js";
import { link } from "../../shared/dom.js";
import { element, onSubmit } from "../../shared/forms.js";
import { gradeOf } from "../../shared/grade.js";
import { say } from "../../shared/text.js";

/** Years of matches are deleted a few at a time. */
const DELETING_MS = 600_000;
const JUST_DELETED = "cassino.deleted";
const hasPlayer = document.getElementById("make-link") !== null;

onSubmit("rename", async () => {
  const field = element("name", HTMLInputElement);
  const hint = element("name-hint", HTMLElement);
  hint.textContent = "";
  const { name } = await request("PUT", "/api/me", { name: field.value });
  field.value = name;
  element("own-name", HTMLElement).textContent = name;
  hint.textContent = say("Saved.");
  document.getElementById("reserved")?.remove();
  if (!hasPlayer) location.reload();
});

if (hasPlayer) {
  offerLink();
  offerDeletion();
}

const rival = document.getElementById("play-rival")?.dataset;
if (rival) {
  onSubmit("play-rival", async () => {
    const { id } = await request("POST", "/api/matches", { mode: "solo", ...rival });
    await goTo(`/match/${id}`);
  });
}

const grading = document.getElementById("grading");
if (grading?.dataset.match && (await gradeOf(grading.dataset.match))) {
  grading.replaceChildren(
    link("button primary", location.pathname + location.search, say("Show my new rating")),
  );
}

function offerLink() {
  const field = element("link", HTMLInputElement);
  const copied = element("copied", HTMLElement);
  onSubmit("make-link", async () => {
    const { path } = await request("POST", "/api/me/link");
    field.value = location.origin + path;
    copied.textContent = "";
    element("copy-link", HTMLElement).hidden = false;
    field.focus();
    field.select();
  });
  onSubmit("copy-link", async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      copied.textContent = say("Copied.");
    } catch {
      // A page served over plain HTTP has no clipboard.
      copied.textContent = say("The link is selected, ready for you to copy.");
    }
  });
}

function offerDeletion() {
  const dialog = element("deleting", HTMLDialogElement);
  element("ask-to-delete", HTMLElement).addEventListener("click", () => dialog.showModal());
  element("keep", HTMLElement).addEventListener("click", () => dialog.close());
  onSubmit("delete", async () => {
    await request("DELETE", "/api/me", undefined, AbortSignal.timeout(DELETING_MS));
    // Not in the address, where a link or the history could repeat it when it is no longer true.
    sessionStorage.setItem(JUST_DELETED, "yes");
    location.replace("/me");
  });
  if (sessionStorage.getItem(JUST_DELETED)) {
    sessionStorage.removeItem(JUST_DELETED);
    const notice = element("deleted", HTMLTemplateElement);
    notice.replaceWith(notice.content);
  }
}

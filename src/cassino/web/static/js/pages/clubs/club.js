/** A club's page, as its members have it. */

import { request } from "../../shared/api.js";
import { goTo } from "../../shared/busy.js";
import { attempt, element, onSubmit } from "../../shared/forms.js";
import { usualRules } from "../../shared/game.js";
import { offerLink } from "../../shared/inviting.js";

const path = `/api/clubs/${element("club", HTMLElement).dataset.club}`;
/** The member whose removal is being asked about. */
let member = "";
/** @type {string | undefined} kept, so that trying again after a failure does not open a second */
let table;

async function openTable() {
  table ??= (await request("POST", "/api/matches", { mode: "friends", rules: usualRules })).id;
  await request("PUT", `${path}/shown/tables/${table}`);
  await goTo(`/join/${table}`);
}

async function replaceLink() {
  location.replace(`/club/${(await request("POST", `${path}/link`)).id}#new-link`);
}

offerLink();
element("open-table", HTMLElement).addEventListener("click", () =>
  attempt(element("open", HTMLElement), openTable),
);

for (const button of document.querySelectorAll("button")) {
  const { ask, cancel, member: number } = button.dataset;
  if (cancel !== undefined) button.addEventListener("click", () => button.closest("dialog")?.close());
  if (!ask) continue;
  button.addEventListener("click", () => {
    if (number) {
      member = number;
      element("removed", HTMLElement).textContent = element(`member-${number}`, HTMLElement).textContent;
    }
    element(ask, HTMLDialogElement).showModal();
  });
}

onSubmit("leaving-form", async () => {
  await request("POST", `${path}/leave`);
  location.replace("/clubs");
});

if (document.getElementById("rename")) {
  onSubmit("rename", async () => {
    await request("PUT", path, { name: element("club-name", HTMLInputElement).value });
    await goTo(location.pathname);
  });
  onSubmit("replacing-form", replaceLink);
  onSubmit("removing-form", async () => {
    await request("DELETE", `${path}/members/${member}`);
    if (element("and-replace", HTMLInputElement).checked) await replaceLink();
    else location.reload();
  });
}

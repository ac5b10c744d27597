/** Joining a club. */

import { request } from "../../shared/api.js";
import { element, onSubmit } from "../../shared/forms.js";
import { saveName } from "../../shared/inviting.js";

onSubmit("join", async () => {
  await saveName();
  await request("POST", `/api/clubs/${element("join", HTMLElement).dataset.club}/join`);
  location.reload();
});

/** Starting a club. */

import { request } from "../../shared/api.js";
import { goTo } from "../../shared/busy.js";
import { element, onSubmit } from "../../shared/forms.js";
import { saveName } from "../../shared/inviting.js";

onSubmit("make", async () => {
  await saveName();
  const { id } = await request("POST", "/api/clubs", { name: element("club-name", HTMLInputElement).value });
  await goTo(`/club/${id}`);
});

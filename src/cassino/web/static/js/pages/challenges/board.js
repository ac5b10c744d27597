/** The page that a challenge's link opens. */

import { request } from "../../shared/api.js";
import { goTo } from "../../shared/busy.js";
import { element, onSubmit } from "../../shared/forms.js";
import { offerLink, saveName } from "../../shared/inviting.js";

const challenge = element("challenge", HTMLElement).dataset.token;

offerLink();

if (document.getElementById("take"))
  onSubmit("take", async () => {
    await saveName();
    await goTo(`/match/${(await request("POST", "/api/matches", { mode: "challenge", challenge })).id}`);
  });

if (document.getElementById("naming"))
  onSubmit("naming", async () => {
    await saveName();
    location.reload();
  });

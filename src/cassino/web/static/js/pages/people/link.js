/** The device link's page: says what the link would do, and does it once the player agrees. */

import { request } from "../../shared/api.js";
import { attempt, element, onSubmit } from "../../shared/forms.js";

const secret = location.hash.slice(1);
const replace = element("replace", HTMLInputElement);
const deletion = element("delete", HTMLInputElement);

// Opening a second link in this tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());

onSubmit("follow", async () => {
  const fate = { replace: replace.checked || deletion.checked, delete: deletion.checked };
  await request("POST", "/api/me/link/follow", { secret, ...fate });
  location.replace("/me");
});

attempt(element("follow", HTMLFormElement), async () => {
  const offer = await request("POST", "/api/me/link/offer", { secret });
  element("offered-name", HTMLElement).textContent = offer.name;
  for (const kept of ["name", "matches", "records", "links"])
    element(`replaced-${kept}`, HTMLElement).textContent = offer[`replaced_${kept}`];
  replace.required = offer.replaced_name !== null;
  element("replacing", HTMLElement).hidden = !replace.required;
  element(offer.already_here ? "already-here" : "offer", HTMLElement).hidden = false;
});

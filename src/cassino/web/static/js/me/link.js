/** The device link's page: says what the link would do, and does it once the player agrees. */

import { request } from "../api.js";
import { attempt, element, onSubmit } from "./forms.js";

const secret = location.hash.slice(1);
const replace = element("replace", HTMLInputElement);

// Opening a second link in this tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());

onSubmit("follow", async () => {
  await request("POST", "/api/me/link/follow", { secret, replace: replace.checked });
  location.replace("/me");
});

attempt(element("follow", HTMLFormElement), async () => {
  const offer = await request("POST", "/api/me/link/offer", { secret });
  const matches = offer.replaced_matches;
  element("offered-name", HTMLElement).textContent = offer.name;
  element("replaced-name", HTMLElement).textContent = offer.replaced_name;
  element("replaced-matches", HTMLElement).textContent = matches === 1 ? "1 match" : `${matches} matches`;
  replace.required = matches > 0;
  element("replacing", HTMLElement).hidden = !replace.required;
  element(offer.already_here ? "already-here" : "offer", HTMLElement).hidden = false;
});

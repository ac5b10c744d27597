/** Dismissing an unfinished match, and putting it back. */

import { request } from "../../shared/api.js";
import { attempt } from "../../shared/forms.js";

const entries = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".unfinished"));

for (const entry of entries) {
  const [dismiss, putBack] = entry.querySelectorAll("button");
  const { match, leaving } = entry.dataset;
  const path = `/api/matches/${match}/dismissal`;
  dismiss.addEventListener("click", () =>
    attempt(entry, async () => {
      if (leaving && !confirm(leaving)) return;
      await request("PUT", path);
      if (leaving) return location.reload(); // The seat, or the whole table, may be gone.
      entry.classList.add("is-dismissed");
      putBack.focus();
    }),
  );
  putBack.addEventListener("click", () =>
    attempt(entry, async () => {
      await request("DELETE", path);
      entry.classList.remove("is-dismissed");
      dismiss.focus();
    }),
  );
}

// Offers a friend's rematch to someone who is reading the review.
import { request } from "../../shared/api.js";
import { goTo } from "../../shared/busy.js";
import { element, onSubmit } from "../../shared/forms.js";
import { followStream } from "../../table/sources/stream.js";

const offer = element("rematch-offer", HTMLFormElement);
const path = `/api/matches/${offer.dataset.match}`;
let isDeclined = false;

followStream(path, {
  onView: (view) => {
    offer.hidden = isDeclined || !("rematch_open" in view && view.rematch_open);
  },
  onNotice: () => {}, // The review reads as well without a connection.
});
onSubmit("rematch-offer", async () => {
  await goTo(`/match/${(await request("POST", `${path}/rematch`)).id}`);
});
element("not-now", HTMLElement).addEventListener("click", () => {
  isDeclined = true;
  offer.hidden = true;
});

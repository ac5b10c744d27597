// Playing the computer while waiting for a quick match, and being called over when someone is found.
/** @import {MatchView} from "../../table/model/types.js" */
/** @import {Table} from "../../table/table.js" */
import { el, setText } from "../../shared/dom.js";
import { sound } from "../../shared/sound.js";
import { say } from "../../shared/text.js";
import { closingRow, openDialog } from "../../table/draw/dialogs.js";
import { carryPlace } from "./place.js";
import { waitInQueue } from "./queue.js";

/** Long enough to read, and short because the clock is running. */
const CALLING_MS = 3000;

/** @param {MatchView} view */
async function callOver({ id, players, seat }) {
  sound("call");
  const { name } = players[1 - seat];
  await openDialog(say("{name} is here", { name }), (close) => {
    setTimeout(close, CALLING_MS);
    const words = say("Your quick match has begun. Your match with the computer is kept on the front page.");
    return [el("p", "sheet-summary", words), closingRow(close, say("Go to the table"))];
  });
  location.assign(`/match/${id}`);
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 * @param {string} id of the quick match that waits
 */
export function keepLooking(root, table, id) {
  const looking = say("Still looking for a person to play…");
  const strip = el("aside", "queue-strip felt", looking);
  strip.setAttribute("aria-label", say("Quick match"));
  strip.setAttribute("aria-live", "polite");
  document.head.append(
    Object.assign(el("link"), { rel: "stylesheet", href: "/static/css/quick/meanwhile.css" }),
  );
  root.before(strip);

  const carry = () => carryPlace(id);
  addEventListener("pagehide", carry);
  function forget() {
    removeEventListener("pagehide", carry);
    carryPlace(null);
    history.replaceState(null, "", location.pathname);
    stopping.hidden = true;
  }

  const leave = waitInQueue(id, {
    onNotice: (notice) => setText(strip, notice || looking),
    onFound: (view) => {
      forget();
      if (view.over) return strip.remove();
      setText(strip, say("Your opponent is here"));
      callOver(view);
    },
    onEnded: () => {
      forget();
      setText(strip, say("No longer looking for a person"));
      strip.classList.add("is-stopped");
    },
  });
  const stopping = table.addMenuItem(say("Stop looking"), () => leave().catch((error) => table.warn(error)));
}

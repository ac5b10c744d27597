// A table as a watcher sees it.
/** @import {MatchView} from "../../table/model/types.js" */
import { el, part, setText } from "../../shared/dom.js";
import { patientRequest } from "../../shared/patient-request.js";
import { saveSetting } from "../../shared/settings.js";
import { say } from "../../shared/text.js";
import { followStream } from "../../table/sources/stream.js";
import { Table } from "../../table/table.js";
import { keepClock } from "../clocks/clock.js";
import { hearReactions, isMuted, speechAt } from "./reactions.js";

const LINGER_MS = 3000;

const root = part(document, "game");
const path = `/api/watch/${root.dataset.match}`;
/** @param {string} notice */
const onNotice = (notice) => setText(part(root, "notice"), notice);
const send = patientRequest(onNotice);
const onlyWatching = () => Promise.reject(new Error(say("You are watching this table.")));
const table = new Table(root, { view: () => send("GET", path), play: onlyWatching, ask: onlyWatching });
/** @type {((view: MatchView) => void) | undefined} */
let hear;
/** @type {((view: MatchView) => void) | undefined} */
let drawClock;

/** @param {MatchView} view */
function onView(view) {
  // One link follows these people for as long as they play on, once any result has had time to be read.
  if (view.rematch) setTimeout(() => location.replace(`/watch/${view.rematch}`), hear ? LINGER_MS : 0);
  document.title = [say("Watching"), ...view.players.map(({ name }) => name), "Cassino"].join(" · ");
  hear ??= hearReactions(view, speechAt(root));
  hear(view);
  drawClock ??= keepClock(root, view);
  drawClock(view);
  table.receive(view);
}

const muting = table.addMenuItem("", () => {
  saveSetting("reactions", isMuted() ? "on" : "off");
  nameMuting();
});
const nameMuting = () => setText(muting, isMuted() ? say("Show reactions") : say("Mute reactions"));
nameMuting();
part(root, "note").after(el("p", "note", say("You are watching, and see nobody’s hand.")));

// The page that says why then takes the table's place.
followStream(path, { onView, onNotice, onUnseated: () => location.reload() });

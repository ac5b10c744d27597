/** A table's link: first the invitation, and once seated, the wait for the others. */

/** @import {View} from "../../table/model/types.js" */
import { ApiError, request } from "../../shared/api.js";
import { goTo } from "../../shared/busy.js";
import { setText } from "../../shared/dom.js";
import { attempt, element, onSubmit } from "../../shared/forms.js";
import { home } from "../../shared/game.js";
import { patientRequest } from "../../shared/patient-request.js";
import { showProblem } from "../../shared/problem.js";
import { share } from "../../shared/share.js";
import { listed, say, sayPlural } from "../../shared/text.js";
import { followStream } from "../../table/sources/stream.js";
import { notify, notifySwitch } from "../company/notifications.js";
import { seriesBoard } from "../company/series.js";
import { drawSeats } from "./seats.js";

const LOOK_AGAIN_MS = 2000;
const LOOK_AT_FULL_MS = 6000;
const NOT_A_PLAYER = 403;
const NO_TABLE = 404;

const id = element("room", HTMLElement).dataset.match;
const path = `/api/matches/${id}`;
const name = element("name", HTMLInputElement);
const seats = element("seats", HTMLElement);
const seating = element("seating", HTMLFormElement);
const sitDown = element("sit-down", HTMLElement);
const levels = element("level", HTMLSelectElement);
let isSeated = false;
let isDealt = false;
let standing = "";

/** @param {string} trouble shown in place of how the table stands, until it ends with "" */
const tell = (trouble) => setText(element("standing", HTMLElement), trouble || standing);
const send = patientRequest(tell);
/** @param {string | null} level */
const levelName = (level) => [...levels.options].find(({ value }) => value === level)?.dataset.name;

/**
 * @param {string} heading
 * @param {string} sentence
 * @param {string[]} shown which of the parts that come and go
 */
function drawStage(heading, sentence, shown) {
  document.title = `${heading} · Cassino`;
  setText(element("heading", HTMLElement), heading);
  standing = sentence;
  tell("");
  for (const part of ["watch", "own-table", "invite", "stand-in", "sit", "while-waiting", "leave"])
    element(part, HTMLElement).hidden = !shown.includes(part);
}

/** @param {Server.Invitation} invitation */
function drawInvitation({ seats: taken, partners, full, watchable }) {
  const places = taken.map(({ name, level, bird, bot, side }) => ({
    name: name ?? bird,
    level,
    bot,
    side,
    note: levelName(level),
  }));
  const mayChoose = partners && places.filter((place) => place.name === null).length > 1;
  drawSeats(
    seats,
    places,
    mayChoose ? { label: say("Sit here"), act: (seat) => attempt(seating, () => sit(seat)) } : null,
  );
  const people = taken.flatMap(({ name }) => name ?? []);
  if (watchable)
    drawStage(say("This table is full"), say("Every seat is taken, but you are welcome to watch."), [
      "watch",
      "own-table",
    ]);
  else if (full)
    drawStage(
      say("This table is full"),
      say("Sorry, every seat is taken. If its players choose to let others watch, you can do so from here."),
      ["own-table"],
    );
  else
    drawStage(
      say("You’re invited"),
      say("Join {names} for a game of {game}. You need no account.", {
        names: listed(people),
        game: element("agreed", HTMLElement).textContent ?? "",
      }),
      ["sit"],
    );
  element("own-table", HTMLElement).classList.toggle("primary", !watchable);
  sitDown.classList.add("primary");
}

/** @param {View} view */
function drawWait({ waiting, players, seat: own, host }) {
  if (!waiting) return isDealt || drawDealt();
  const places = players.map(({ name, free, level, bot, side, away }, seat) => {
    const note = [seat === host && say("host"), levelName(level), away && seat !== own && say("away")]
      .filter(Boolean)
      .join(" · ");
    return { name: free ? null : name, level, bot: Boolean(bot), side, note, isOwn: seat === own };
  });
  drawSeats(seats, places, own === host ? { label: say("Add computer"), act: giveToComputer } : null);
  const missing = players.filter(({ free }) => free).length;
  drawStage(
    sayPlural("Waiting for one more", "Waiting for {count} more", missing),
    say("The cards are dealt as soon as every seat is taken."),
    ["invite", "sit", "while-waiting", "leave", ...(own === host ? ["stand-in"] : [])],
  );
}

/** A name that is still in the field goes to the table too. If it is refused, the player stays to mend it. */
function drawDealt() {
  isDealt = true;
  notify(String(id), `${say("The cards are dealt")} · Cassino`);
  drawStage(say("The cards are dealt"), say("Every seat is taken."), ["sit"]);
  setText(sitDown, say("Save and play"));
  // A save that is under way goes on to the table itself.
  element("sit", HTMLFormElement).requestSubmit();
}

function drawClosed() {
  drawStage(say("This table has closed"), say("Everyone has left it. You are welcome to start another."), [
    "own-table",
  ]);
  element("company", HTMLElement).parentElement?.toggleAttribute("hidden", true);
}

/** @param {number} seat */
function giveToComputer(seat) {
  attempt(seating, () => request("POST", `${path}/seats/${seat}/computer`, { level: levels.value }));
}

async function saveName() {
  const typed = name.value;
  if (typed === name.defaultValue || ((isDealt || !isSeated) && !typed.trim())) return;
  name.defaultValue = (await request("PUT", "/api/me", { name: typed })).name;
  if (name.value === typed) name.value = name.defaultValue;
}

/**
 * The visitor's name. A newcomer is given the one on show, and with it their cookie: if that came only with
 * the seat, and the reply were lost, a second try would seat a second player.
 * @returns {Promise<{name: string}>}
 */
function introduce() {
  return request("GET", "/api/me").catch((error) => {
    if (!(error instanceof ApiError && error.status === NOT_A_PLAYER)) throw error;
    return request("PUT", "/api/me", { name: name.placeholder });
  });
}

/** @param {number} [seat] */
async function sit(seat) {
  await saveName();
  name.defaultValue = (await introduce()).name;
  await request("POST", `${path}/join`, { seat });
  wait();
}

function wait() {
  if (isSeated) return;
  isSeated = true;
  name.value ||= name.defaultValue;
  sitDown.classList.remove("primary");
  sitDown.textContent = say("Save");
  // A guest gives a name first. Once seated, who has come matters more.
  element("sit", HTMLElement).before(seating);
  element("while-waiting", HTMLElement).replaceChildren(seriesBoard(String(id)), notifySwitch());
  followStream(path, { onView: drawWait, onNotice: tell, onUnseated: lookAfresh });
}

/** The stream is only for those with a seat, so a visitor looks again every so often. */
async function look() {
  /** @type {Server.Invitation} */
  const invitation = await send("GET", `${path}/invitation`);
  if (isSeated || invitation.seated) return wait();
  drawInvitation(invitation);
  // At a full table, the players may yet allow watching.
  setTimeout(keepLooking, invitation.full ? LOOK_AT_FULL_MS : LOOK_AGAIN_MS);
}

function keepLooking() {
  look().catch((error) => {
    if (error instanceof ApiError && error.status === NO_TABLE) return drawClosed();
    showProblem(element("standing", HTMLElement), error);
    setTimeout(keepLooking, LOOK_AGAIN_MS);
  });
}

/** The seat was given up, perhaps in another tab. */
function lookAfresh() {
  isSeated = false;
  setText(sitDown, say("Sit down"));
  keepLooking();
}

onSubmit("sit", async () => {
  const wasSeated = isSeated;
  await (wasSeated ? saveName() : sit());
  if (isDealt) return location.replace(`/match/${id}`);
  if (wasSeated) sitDown.textContent = say("Saved");
});
name.addEventListener("input", () => isSeated && !isDealt && setText(sitDown, say("Save")));

element("leave", HTMLElement).addEventListener("click", () =>
  attempt(seating, async () => {
    await request("POST", `${path}/leave`);
    await goTo(home);
  }),
);

const link = element("link", HTMLInputElement);
const sharing = element("share", HTMLElement);
if ("share" in navigator) sharing.textContent = say("Share");
sharing.addEventListener("click", async () => sharing.replaceChildren(await share(link.value)));
link.addEventListener("focus", () => link.select());
document.getElementById("qr-code")?.toggleAttribute("open", matchMedia("(min-width: 52rem)").matches);

keepLooking();

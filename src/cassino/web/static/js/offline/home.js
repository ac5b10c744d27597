// The front page with no server: the matches that this browser keeps, and the rivals beaten in them.
import { el, face, link, localTime, part } from "../shared/dom.js";
import { HAS_SERVER, pageAt } from "../shared/place.js";
import { say } from "../shared/text.js";
import { current } from "./keeping.js";
import { reviewButton } from "./records.js";
import { kept, SITE, startPython } from "./server.js";
import { keptMatches, read } from "./shelf.js";

const RETRY_MS = 5000;
const { game } = document.documentElement.dataset;
const shelf = part(document, "kept-matches");
/** @type {{games: Record<string, string>, rivals: Record<string, string>, headings: Record<string, string>}} */
const words = JSON.parse(shelf.dataset.words ?? "");

/** @param {import("./shelf.js").Kept} match */
function entry({ id, seats, played_at, listing: { game, home, level, round, scores, over } }) {
  const heading = (over ? words.rivals : words.headings)[level ?? "local"];
  const way = link("button resume", pageAt(`/match/${id}`, home), "");
  const standing = [
    words.games[game],
    ...(over ? [] : [say("Round {number}", { number: round })]),
    scores.join("–"),
  ];
  way.append(
    el("span", "", level ? face(level) : "", " ", heading),
    el("small", "", standing.join(" · "), el("br"), localTime(played_at)),
  );
  if (!over || !HAS_SERVER || !level) return el("li", "", way);
  const problem = el("p", "problem");
  problem.setAttribute("role", "alert");
  const seat = seats.findIndex(([level]) => !level);
  return el("li", "to-review", way, reviewButton(id, seat, say("Review"), problem), problem);
}

function drawMatches() {
  const matches = keptMatches();
  const [latest, ...earlier] = matches.filter(({ listing }) => !listing.over);
  const others = [...earlier, ...matches.filter(({ listing }) => listing.over)];
  if (latest) document.getElementById("new-match")?.before(el("ul", "matches", entry(latest)));
  shelf.querySelector("ul")?.append(...others.map(entry));
  shelf.hidden = !others.length;
  document.querySelector(".home")?.classList.toggle("has-match", Boolean(latest));
}

function drawStars() {
  /** @type {string[]} */
  const beaten = read(`beaten.${game}`) ?? [];
  const { content } = /** @type {HTMLTemplateElement} */ (part(document, "star"));
  for (const level of beaten)
    document.querySelector(`.posts [value="${level}"]`)?.parentElement?.append(content.cloneNode(true));
  if (beaten.length)
    document
      .querySelector(".climbed")
      ?.replaceChildren(say("{number} of 6 beaten", { number: beaten.length }));
}

/** The way back is to where the player was going when the signal failed. */
async function watchTheServer() {
  const from = new URL(new URLSearchParams(location.search).get("from") ?? "/", location.origin);
  const reply = await fetch("../healthz").catch(() => undefined);
  if (from.origin === location.origin) part(document, "way-back").setAttribute("href", from.href);
  part(document, "way-back").hidden = !reply?.ok;
  part(document, "no-signal").hidden = Boolean(reply?.ok);
  setTimeout(watchTheServer, RETRY_MS);
}

drawMatches();
drawStars();
if (HAS_SERVER) watchTheServer();
// Play tells of a failure, when it tries again.
startPython().catch(() => {});
kept.then(async () => {
  part(document, "is-kept").hidden = !(await current(SITE));
});

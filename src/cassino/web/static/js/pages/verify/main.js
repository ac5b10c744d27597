import { cardLabel } from "../../shared/card.js";
import { el, part } from "../../shared/dom.js";
import { seenHash } from "../../shared/seen-hashes.js";
import { say } from "../../shared/text.js";
import { seedHash, shuffledPack } from "./shuffle.js";

/** @typedef {"passed" | "failed" | "unknown"} Outcome */
/** @typedef {[Outcome, string]} Check */

const SIGNS = { passed: "✓", failed: "✗", unknown: "?" };
const OUTCOMES = { passed: say("passed"), failed: say("failed"), unknown: say("unknown") };
const VERDICTS = {
  failed: [
    say("This match does not verify"),
    say("Something that the server revealed does not fit. See what, below."),
  ],
  unknown: [
    say("The deals match the seed"),
    say("This browser can’t vouch that the seed was fixed from the start."),
  ],
  passed: [
    say("The deals check out"),
    say("Every card came from a seed that was fixed before your first move."),
  ],
};

/** @param {Outcome} outcome */
function mark(outcome) {
  const sign = el("span", `mark ${outcome}`, SIGNS[outcome]);
  sign.setAttribute("role", "img");
  sign.setAttribute("aria-label", OUTCOMES[outcome]);
  return sign;
}

/** @param {string[]} codes */
function cardsCell(codes) {
  const cards = codes.map((code) => {
    const card = el("span", "small-card", cardLabel(code));
    card.dataset.suit = code[1];
    return card;
  });
  return el("td", "", el("span", "small-cards", ...cards));
}

/**
 * Shuffle one round's pack, and lay it beside what was dealt.
 * @param {HTMLDetailsElement} round
 * @param {string} seed
 */
function checkRound(round, seed) {
  const pack = shuffledPack(seed, Number(round.dataset.round), shuffling);
  const rows = [...round.querySelectorAll("tbody tr")].map((row) => {
    const dealt = (row.getAttribute("data-dealt") ?? "").split(" ");
    const shuffled = pack.splice(0, dealt.length);
    const isSame = [...shuffled].sort().join() === [...dealt].sort().join();
    row.append(cardsCell(shuffled), cardsCell(dealt), el("td", "", mark(isSame ? "passed" : "failed")));
    return isSame;
  });
  const matches = rows.every(Boolean) && !pack.length;
  part(round, "outcome").append(
    matches ? say("All {number} cards match", { number: shuffling.cards.length }) : say("The cards differ"),
    mark(matches ? "passed" : "failed"),
  );
  if (!matches) round.open = true;
  return matches;
}

/**
 * @param {string} matchId
 * @param {string} hash of the revealed seed
 * @returns {Check}
 */
function checkMemory(matchId, hash) {
  const seen = seenHash(matchId);
  if (!seen)
    return [
      "unknown",
      say("This browser kept no hash from the match. Compare it with the one that you saw."),
    ];
  if (seen.hash !== hash)
    return ["failed", say("This browser saw another hash during the match: {hash}", { hash: seen.hash })];
  if (seen.ply === 0) return ["passed", say("This browser saw that hash before the first card was played.")];
  return [
    "unknown",
    say("This browser saw that hash, but only from move {number} on.", { number: seen.ply + 1 }),
  ];
}

const root = part(document, "verify");
/** @type {import("./shuffle.js").Shuffling} */
const shuffling = JSON.parse(root.dataset.shuffling ?? "");
const seed = part(root, "seed").textContent ?? "";
const hash = seedHash(seed);
const dealsMatch = [...root.querySelectorAll("details")]
  .map((round) => checkRound(round, seed))
  .every(Boolean);

/** @type {Check[]} */
const checks = [
  hash === part(root, "hash").textContent
    ? ["passed", say("The seed has the hash shown below.")]
    : ["failed", say("The seed has another hash than the one below: {hash}", { hash })],
  checkMemory(root.dataset.match ?? "", hash),
  dealsMatch
    ? ["passed", say("Shuffled again here, the seed gives every card that was dealt.")]
    : ["failed", say("Shuffled again here, the seed gives other cards than were dealt.")],
];
part(root, "checks").append(...checks.map(([outcome, words]) => el("li", "", mark(outcome), words)));

const worst =
  checks.find(([outcome]) => outcome === "failed") ?? checks.find(([outcome]) => outcome === "unknown");
const [verdict, summary] = VERDICTS[worst?.[0] ?? "passed"];
part(document, "verdict").textContent = verdict;
part(document, "summary").textContent = summary;

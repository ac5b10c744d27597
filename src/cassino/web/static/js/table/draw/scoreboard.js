// The score as a board of pegs, with a lane for each side.
/** @import {Scene} from "../model/scene.js" */
/** @import {Race} from "../model/standing.js" */
import { cardBack } from "../../shared/card.js";
import { el, part, reused, setChildren, setText } from "../../shared/dom.js";
import { say, sayPlural } from "../../shared/text.js";
import { pointsOf, racesOf } from "../model/standing.js";
import { primeCell } from "./prime.js";
import { colourOf, keeperOf, medallion, portraitOf } from "./seats.js";
import { showScore } from "./standing.js";

/** On a longer track, a hole stands for several points. */
const MOST_HOLES = 21;

/**
 * @param {Race} race
 * @param {Server.PileData} pile
 */
function raceCell({ tally, count, goal, isOpen, leads }, { starred = false }) {
  const isRace = tally.race !== null;
  const toGo = isRace && isOpen && count < goal ? el("span", "race-goal", `/${goal}`) : "";
  // A rank is drawn as a little card, or it would be read as part of the count.
  const sign = /\w/.test(tally.sign ?? "")
    ? el("span", "race-rank", tally.sign ?? "")
    : tally.sign || cardBack();
  const cell = el("span", "race", el("span", "", el("b", "", String(count)), toGo), sign);
  cell.style.setProperty("--run", String(isRace && isOpen ? Math.min(1, count / goal) : 0));
  cell.classList.toggle("is-leading", isRace && leads);
  cell.classList.toggle("is-won", isRace && count >= goal);
  cell.classList.toggle("is-starred", starred && /\W/.test(tally.sign ?? ""));
  cell.title = tally.counted[count];
  return cell;
}

const caption = el("span", "board-caption");
caption.setAttribute("aria-hidden", "true");

/** A lane is kept, so that its pegs slide. */
const laneOf = reused(() => {
  const [holes, finish, races] = ["holes", "lane-finish", "races"].map((name) => el("span", name));
  const track = el("span", "track", holes, el("span", "run"), el("span", "peg is-sure"), el("span", "peg"));
  const [owner, points] = [el("span", "lane-owner"), el("b", "lane-points")];
  const lane = el("span", "lane", owner, points, track, finish, races);
  lane.setAttribute("aria-hidden", "true");
  return { lane, owner, points, holes, finish, races };
});

/**
 * @param {Scene} scene
 * @param {number} side
 * @param {number} length of the track, in points
 */
function drawLane(scene, side, length) {
  const { lane, owner, points, holes, finish, races } = laneOf(side);
  const keeper = scene.players[keeperOf(scene, side)];
  // Birds of one kind share a face, so among several sides it takes an initial to tell them apart.
  const byInitial = scene.piles.length > 2 && !keeper.you;
  const key = JSON.stringify([keeper.name, keeper.level, byInitial]);
  if (owner.dataset.key !== key)
    owner.replaceChildren(byInitial ? medallion(keeper.name) : portraitOf(keeper));
  owner.dataset.key = key;

  const { pegged, sure } = pointsOf(scene, side);
  const count = 1 + Math.ceil(length / Math.ceil(length / MOST_HOLES));
  if (holes.children.length !== count) holes.replaceChildren(...Array.from({ length: count }, () => el("i")));
  lane.dataset.colour = String(colourOf(scene, side));
  lane.style.setProperty("--pegged", String(Math.min(1, pegged / length)));
  lane.style.setProperty("--sure", String(Math.min(1, (pegged + sure) / length)));
  lane.classList.toggle("has-sure", sure > 0);
  setText(points, String(pegged));
  setText(finish, String(length));
  const cells = racesOf(scene, side).map((race) => raceCell(race, scene.piles[side]));
  races.replaceChildren(...cells, scene.prime ? primeCell(scene, side) : "");
  races.classList.toggle("is-long", races.children.length > 2);
  return lane;
}

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 */
export function drawScoreboard(root, scene) {
  const sides = [...scene.piles.keys()];
  const length =
    scene.target ?? Math.max(scene.round_points, ...sides.map((side) => pointsOf(scene, side).pegged));
  // As on the table, the viewer's side comes last, and so nearest.
  const own = scene.players[scene.seat].side;
  const lanes = sides.map((_, index) => drawLane(scene, (own + 1 + index) % sides.length, length));
  const board = part(root, "scoreboard");
  const { target, round_points: points } = scene;
  const goal = target
    ? say("First to {target}", { target })
    : sayPlural("{count} point at stake", "{count} points at stake", points);
  setText(caption, goal);
  setChildren(board, [caption, ...lanes]);
  board.style.setProperty("--lanes", String(lanes.length));
  board.style.setProperty("--holes", String(Math.min(length, MOST_HOLES)));
  board.onclick = () => showScore(scene);
}

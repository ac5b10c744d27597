// A scene is one moment of the table as it is drawn. Events lead from each scene to the next; they say
// where every card goes, so this is bookkeeping and needs no rules.
/** @import {Places} from "./places.js" */
/** @import {Move, TableEvent, View} from "./types.js" */
import { closeUp, NO_PLACES, place } from "./places.js";

/**
 * `news` is the latest turn of the table, oldest first; `earned` is what each side is sure of this round;
 * `dealt` is how many cards the hand had at the last deal.
 * @typedef {View & {places: Places, news: {text: string}[], earned: number[], stock: number | null, dealt: number}} Scene
 */

/**
 * Whether a deal is one seat's single card from the stock.
 * @param {Server.DealEvent} deal
 */
export function isDraw({ stock, cards }) {
  return stock !== null && cards.includes(0);
}

/**
 * @param {Scene} scene
 * @param {Move} move
 */
export function newsWith({ news, players }, move) {
  return move.foreseen || news.includes(move) ? news : [...news, move].slice(1 - players.length);
}

/**
 * @param {Scene} scene
 * @returns {Scene}
 */
function placed(scene) {
  return { ...scene, places: place(scene.places, scene.table, scene.builds) };
}

/**
 * @param {Scene} scene
 * @param {Server.DealEvent} deal
 */
export function withCardsDealt(scene, deal) {
  const { round, dealer, deals_left, call, stock } = deal;
  const emptyPiles = scene.piles.map(() => ({ counts: scene.tally.map(() => 0), prizes: [] }));
  const [table, builds] = [[...scene.table, ...deal.table], deal.builds ?? scene.builds];
  return placed({
    ...scene,
    ...{ round, dealer, deals_left, call, stock, table, builds },
    hand: [...scene.hand, ...deal.hand],
    dealt: isDraw(deal) ? scene.dealt : deal.hand.length,
    piles: round === scene.round && !deal.taken ? scene.piles : emptyPiles,
    players: scene.players.map((player, seat) => ({ ...player, cards: player.cards + deal.cards[seat] })),
    // Between deals nobody is reading the table, so it may close up.
    places: isDraw(deal) ? scene.places : closeUp(scene.places, table, builds),
    news: scene.news.length && round === scene.round ? scene.news : [deal],
  });
}

/**
 * @param {Scene} scene
 * @param {Server.DealEvent} deal
 * @returns {Scene}
 */
export function afterDeal(scene, deal) {
  const dealt = withCardsDealt(scene, deal);
  if (!deal.taken) return dealt;
  return { ...dealt, table: [], places: NO_PLACES, piles: deal.taken.piles, earned: deal.taken.earned };
}

/**
 * The scene once the card has left the mover's hand, before it lands.
 * @param {Scene} scene
 * @param {Move} move
 * @returns {Scene}
 */
export function withCardPlayed(scene, move) {
  return {
    ...scene,
    turn: move.seat,
    hand: scene.hand.filter((card) => card !== move.card),
    players: scene.players.map((player, seat) =>
      seat === move.seat
        ? { ...player, cards: player.cards - 1, hand: player.hand?.filter((card) => card !== move.card) }
        : player,
    ),
    news: newsWith(scene, move),
  };
}

/**
 * @param {Scene} scene
 * @param {Move} move
 */
export function afterMove(scene, move) {
  const loose = scene.table.filter((card) => !move.loose.includes(card));
  const builds = scene.builds.filter(
    ({ total }) => !move.builds.includes(total) && total !== move.result?.total,
  );
  return placed({
    ...withCardPlayed(scene, move),
    turn: (move.seat + 1) % scene.players.length,
    table: move.kind === "trail" ? [...loose, move.card] : loose,
    builds: move.result ? [...builds, move.result] : builds,
    piles: move.piles,
    earned: move.earned ?? scene.earned,
  });
}

/**
 * @param {Scene} scene
 * @param {Server.CountEvent} count
 * @returns {Scene}
 */
export function afterCount(scene, count) {
  const scores = scene.players.map(({ side }) => count.scores[side]);
  const cleared = count.counted_out ? {} : { table: [], builds: [], places: NO_PLACES };
  return { ...scene, ...cleared, scores, piles: count.piles, earned: [], turn: null };
}

/**
 * @param {Scene} scene
 * @param {TableEvent} event
 */
function after(scene, event) {
  if (event.type === "deal") return afterDeal(scene, event);
  return event.type === "move" ? afterMove(scene, event) : afterCount(scene, event);
}

/**
 * The empty table that a view's events start from.
 * @param {View} view
 * @returns {Scene}
 */
export function bareScene(view) {
  const bare = { hand: [], table: [], builds: [], places: NO_PLACES, news: [], earned: [] };
  const players = view.players.map((player) => ({ ...player, cards: 0, hand: undefined }));
  return { ...view, ...bare, stock: null, dealt: 0, events: [], players };
}

/**
 * A view's scene. Places come from replaying its events, so a reload or a second tab finds the same ones.
 * @param {View} view
 */
export function sceneOf(view) {
  // The events may begin in the round before.
  const start = { ...bareScene(view), round: view.events[0]?.round ?? view.round };
  return placed({ ...view.events.reduce(after, start), ...view });
}

// The shuffle of docs/formats.md, written a second time so that the browser can check the server.
import { fourBytes, sha256 } from "./sha256.js";

/** @param {string} hex */
function bytesOf(hex) {
  return (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

/** @param {string} seed in hexadecimal, as is the result */
export function seedHash(seed) {
  return sha256(bytesOf(seed))
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/**
 * @param {string} seed
 * @param {number} round
 * @returns {Generator<number, never>}
 */
function* byteStream(seed, round) {
  for (let block = 0; ; block++) yield* sha256([...bytesOf(seed), ...fourBytes(round), ...fourBytes(block)]);
}

/**
 * @typedef {object} Shuffling
 * @property {string[]} cards the pack before it is shuffled
 * @property {{among: string[], least: number, top: number} | null} redeal too many of these among the top cards
 */

/**
 * The pack for a round, top card first.
 * @param {string} seed
 * @param {number} round from 1
 * @param {Shuffling} shuffling
 */
export function shuffledPack(seed, round, { cards, redeal }) {
  const stream = byteStream(seed, round);
  for (;;) {
    const pack = shuffled(cards, stream);
    if (!redeal) return pack;
    if (pack.slice(0, redeal.top).filter((card) => redeal.among.includes(card)).length < redeal.least)
      return pack;
  }
}

/**
 * @param {string[]} cards
 * @param {Generator<number, never>} stream
 */
function shuffled(cards, stream) {
  const pack = [...cards];
  for (let last = pack.length - 1; last > 0; last--) {
    const choices = last + 1;
    let byte = stream.next().value;
    while (byte >= 256 - (256 % choices)) byte = stream.next().value;
    const other = byte % choices;
    [pack[last], pack[other]] = [pack[other], pack[last]];
  }
  return pack;
}

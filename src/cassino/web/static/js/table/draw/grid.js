// Where the table's bays are on the screen. Lengths are in card widths until they are scaled to fit.
/** @import {Places} from "../model/places.js" */
import { isOneRow } from "../model/places.js";

const SLOT_WIDTH = 1.08;
const ROW_HEIGHT = 1.48;
/** Two bays by two hold an ordinary table, with cards as large as those in the hand. */
const OPENING_SIDE = 2;

/**
 * @param {number} columns
 * @param {number} rows
 * @returns {[number, number][]} every cell, from the middle outwards
 */
function cellsOf(columns, rows) {
  /** @param {number[]} cell */
  const distance = ([column, row]) => Math.hypot(column - (columns - 1) / 2, row - (rows - 1) / 2);
  /** @type {[number, number][]} */
  const cells = Array.from({ length: columns * rows }, (_, i) => [i % columns, Math.floor(i / columns)]);
  return cells.sort((a, b) => distance(a) - distance(b));
}

/**
 * How far some spots lie from the middle, or as much of that as there is room to make up.
 * @param {{x: number, y: number}[]} spots
 * @param {"x" | "y"} axis
 * @param {number} spare
 */
function offCentre(spots, axis, spare) {
  const along = spots.map((spot) => spot[axis]);
  const middle = along.length ? (Math.min(...along) + Math.max(...along)) / 2 : 0;
  return Math.sign(middle) * Math.min(Math.abs(middle), spare / 2);
}

/**
 * Fit the bays into an area, with cards as large as they can be. The grid grows by a row or a column
 * at a time, so that the bays already there keep their neighbours. Room to spare goes to centring the opening.
 * @param {number} width
 * @param {number} height
 * @param {number} widestCard
 * @param {Places} places
 * @param {boolean} mayBeLow a hand in two rows can leave so little height that one longer row is roomier
 */
export function fitGrid(width, height, widestCard, places, mayBeLow) {
  /** @param {number[]} grid */
  const cardWidthIn = ([columns, rows]) =>
    Math.min(width / (2 * columns * SLOT_WIDTH), height / (rows * ROW_HEIGHT));
  /** @param {number[][]} grids */
  const roomiest = (grids) => grids.reduce((a, b) => (cardWidthIn(b) > cardWidthIn(a) ? b : a));

  const square = [OPENING_SIDE, OPENING_SIDE];
  let [columns, rows] = mayBeLow ? roomiest([square, [OPENING_SIDE + 1, 1]]) : square;
  const cells = cellsOf(columns, rows);
  while (cells.length < places.extent) {
    const [oldColumns, oldRows] = [columns, rows];
    [columns, rows] = roomiest([
      [columns + 1, rows],
      [columns, rows + 1],
    ]);
    cells.push(...cellsOf(columns, rows).filter(([column, row]) => column >= oldColumns || row >= oldRows));
  }

  const cardWidth = Math.floor(Math.min(widestCard, cardWidthIn([columns, rows])));
  const [slotWidth, rowHeight] = [SLOT_WIDTH * cardWidth, ROW_HEIGHT * cardWidth];
  /** @param {number} slot */
  const inGrid = (slot) => {
    const [column, row] = cells[Math.floor(slot / 2)];
    // A bay fills from the side that is nearer the middle, which leaves no hole.
    const half = column === 0 ? 1 - (slot % 2) : slot % 2;
    return { x: (2 * column + half + 0.5 - columns) * slotWidth, y: (row + 0.5 - rows / 2) * rowHeight };
  };
  const opening = places.opening.map(inGrid);
  const spareHeight = isOneRow(places) ? height : height - rows * rowHeight;
  const shiftY = offCentre(opening, "y", spareHeight);
  return {
    cardWidth,
    /**
     * The middle of a slot, in pixels from the middle of the area.
     * @param {number} slot
     */
    middleOf(slot) {
      const { x, y } = inGrid(slot);
      const row = opening.filter((spot) => spot.y === y);
      return { x: x - offCentre(row, "x", width - 2 * columns * slotWidth), y: y - shiftY };
    },
  };
}

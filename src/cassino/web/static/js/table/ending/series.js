/** @import {Addition} from "./additions.js" */
import { seriesBoard } from "../../pages/company/series.js";

/** @type {Addition} */
export function seriesPanel({ id, score, watching }) {
  if (score !== null || watching) return null;
  const board = seriesBoard(id);
  board.classList.add("ending-panel");
  return board;
}

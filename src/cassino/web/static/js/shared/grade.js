import { backOff, request } from "./api.js";

const WAITS_MS = [300, 400, 500, 800, 1000, 1000, 2000, 2000, 4000, 4000, 8000, 8000];

/**
 * A match's grade, once the coach has made it. Null if that takes too long, or it is no longer wanted.
 * @param {string} matchId
 * @param {() => boolean} [isWanted]
 * @returns {Promise<Server.GradeView | null>}
 */
export async function gradeOf(matchId, isWanted = () => true) {
  for (const wait of WAITS_MS) {
    const grade = await request("GET", `/api/matches/${matchId}/grade`).catch(() => null);
    if (grade && !grade.waiting) return grade;
    await backOff(wait);
    if (!isWanted()) break;
  }
  return null;
}

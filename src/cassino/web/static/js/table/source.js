/** @import {Source} from "./types.js" */
import { request } from "../api.js";

/**
 * Feed a table from a match on the server.
 * @param {string} id
 * @returns {Source}
 */
export function matchSource(id) {
  const path = `/api/matches/${encodeURIComponent(id)}`;
  return {
    view: () => request("GET", path),
    play: (ply, move) => request("POST", `${path}/moves`, { ply, move }),
    ask: ({ card, loose, builds }) => {
      const query = new URLSearchParams({ card: card ?? "", loose: loose.join(), builds: builds.join() });
      return request("GET", `${path}/selection?${query}`);
    },
  };
}

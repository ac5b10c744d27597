/** @import {Source, View} from "./types.js" */
import { request } from "../api.js";

/**
 * Feed a table from a match on the server.
 * @param {string} id
 * @param {(view: View) => void} onLook told of each view that is fetched, before the table draws it
 * @returns {Source}
 */
export function matchSource(id, onLook) {
  const path = `/api/matches/${encodeURIComponent(id)}`;
  return {
    view: async () => {
      const view = await request("GET", path);
      onLook(view);
      return view;
    },
    play: (ply, move) => request("POST", `${path}/moves`, { ply, move }),
    ask: ({ card, loose, builds }) => {
      const query = new URLSearchParams({ card: card ?? "", loose: loose.join(), builds: builds.join() });
      return request("GET", `${path}/selection?${query}`);
    },
  };
}

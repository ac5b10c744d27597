/** @import {MatchView, Selection, Source, View} from "../model/types.js" */
import { request } from "../../shared/api.js";
import { patientRequest } from "../../shared/patient-request.js";
import { say, sentenceOf } from "../../shared/text.js";
import { queryOf } from "../model/selection.js";
import { forgetUnsent, keepUnsent, unsentMove } from "./unsent.js";

/**
 * Feed a table from a match on the server, trying again for as long as it can't be reached.
 * @param {string} id
 * @param {object} listeners
 * @param {(view: MatchView) => void} listeners.onLook told of each view that is fetched, before it is drawn
 * @param {(notice: string) => void} listeners.onNotice told of trouble, and of its end with ""
 * @returns {Source}
 */
export function matchSource(id, { onLook, onNotice }) {
  const path = `/api/matches/${encodeURIComponent(id)}`;
  /** @type {Selection | null} */
  let asked = null;
  /** @type {Promise<View> | null} the move that this page is sending */
  let sending = null;

  const send = patientRequest((trouble) =>
    onNotice(trouble && unsentMove(id) ? [trouble, say("Your move is kept.")].join(" ") : trouble),
  );

  /** @type {Source["play"]} */
  const play = (ply, move) => {
    asked = null;
    keepUnsent(id, { ply, move });
    sending = send("POST", `${path}/moves`, { ply, move }).finally(() => {
      sending = null;
      forgetUnsent(id, { ply, move });
    });
    return sending;
  };

  return {
    isMatch: true,
    play,
    view: async () => {
      // A move on its way is waited for, not sent again, and whoever sent it tells of its failure.
      while (sending) await Promise.allSettled([sending]);
      const unsent = unsentMove(id);
      const [sent] = await Promise.allSettled([unsent && play(unsent.ply, unsent.move)]);
      const view = await send("GET", path);
      if (sent.status === "rejected")
        onNotice([say("Your last move wasn’t played."), sentenceOf(sent.reason)].join(" "));
      onLook(view);
      return view;
    },
    handOver: (seat) => send("POST", `${path}/seats/${seat}/computer`),
    rematch: () => request("POST", `${path}/rematch`),
    ask: (selection) => {
      asked = selection;
      return send("GET", `${path}/selection?${queryOf(selection)}`, undefined, () => asked === selection);
    },
  };
}

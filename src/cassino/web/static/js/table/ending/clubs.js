// Where a daily's score stands in the player's clubs, each a way back to its page.
import { el, link } from "../../shared/dom.js";
import { say } from "../../shared/text.js";

/** @param {Server.ClubPlace[]} clubs */
export function clubPlaces(clubs) {
  const links = clubs.map(({ id, name, rank, players }) => {
    const node = link("", `/club/${id}`, "");
    node.append(el("bdi", "", name), " ", el("b", "", say("{rank} of {players}", { rank, players })));
    return node;
  });
  return el("p", "ending-panel club-places", ...links);
}

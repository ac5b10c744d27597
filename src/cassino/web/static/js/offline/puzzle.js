// One page serves for all of a game's puzzles, so it is filled in here as a server would have sent it.
import { writeSlip } from "../pages/lessons/slip.js";
import { request } from "../shared/api.js";
import { part } from "../shared/dom.js";
import { usualRules } from "../shared/game.js";
import { sentenceOf } from "../shared/text.js";

/** @param {HTMLElement} root */
export async function choosePuzzle(root) {
  const query = new URLSearchParams(location.search);
  query.set("rules", usualRules);
  const { name, title, following } = await request("GET", `/api/puzzles?${query}`).catch((error) => {
    writeSlip(root, sentenceOf(error), "wrong");
    return new Promise(() => {}); // There is nothing for the table to show.
  });
  history.replaceState(null, "", `?at=${name}`);
  part(root, "lesson").dataset.name = name;
  const heading = part(root, "title");
  document.title = document.title.replace(heading.textContent ?? "", title);
  heading.textContent = title;
  for (const link of document.querySelectorAll("a")) {
    if (link.search.includes("first=")) link.search = link.search.replace(/first=\d+/, `first=${following}`);
  }
}

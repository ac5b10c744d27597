// One page serves for all of a game's puzzles, so it is filled in here as a server would have sent it.
import { request } from "../shared/api.js";
import { part } from "../shared/dom.js";

/** @param {HTMLElement} root */
export async function choosePuzzle(root) {
  const { dataset } = part(root, "lesson");
  const query = new URLSearchParams(location.search);
  query.set("rules", dataset.rules ?? "");
  const { name, title, following } = await request("GET", `/api/puzzles?${query}`);
  history.replaceState(null, "", `?at=${name}`);
  Object.assign(dataset, { name, path: location.pathname + location.search });
  const heading = part(root, "title");
  document.title = document.title.replace(heading.textContent ?? "", title);
  heading.textContent = title;
  for (const link of document.querySelectorAll("a")) {
    if (link.search.includes("first=")) link.search = link.search.replace(/first=\d+/, `first=${following}`);
  }
}

// The lessons page. The address's #fragment names the lesson, so links and the Back button work.

import { deal } from "../../shared/deal.js";
import { part, setAttribute } from "../../shared/dom.js";
import { cover } from "../../shared/double-tap.js";
import { readSetting, saveSetting } from "../../shared/settings.js";
import { sentenceOf } from "../../shared/text.js";
import { Table } from "../../table/table.js";
import { Guide } from "./guide.js";
import { LessonSource } from "./source.js";

const root = part(document, "game");
const contents = /** @type {HTMLDialogElement} */ (part(document, "lesson-contents"));
const links = [...contents.querySelectorAll("a")];
const slugs = links.map((link) => link.hash.slice(1));

const guide = new Guide(root, slugs.length);
const source = new LessonSource(
  root,
  (sentence, tone) => guide.tell(sentence, tone),
  ({ finished }) => finished && finish(),
);
const table = new Table(root, source);
let current = 0;
let opening = Promise.resolve();

function finish() {
  const following = slugs[current + 1];
  saveSetting("lesson", following ?? slugs[0]);
  if (!following) saveSetting("lessons", "done");
}

/** @param {number} index */
async function open(index) {
  if (index !== current) return;
  const views = await source.open(`/api/lessons/${slugs[index]}`);
  for (const _ of views) await table.refresh();
  // The table says nothing if it already showed this very view.
  if (index === current) source.onRest(views[views.length - 1]);
}

/** Open the lesson that the address names, or else the one that the learner had reached. */
function follow() {
  const named = slugs.find((slug) => `#${slug}` === location.hash);
  const slug = named ?? readSetting("lesson", slugs) ?? slugs[0];
  const index = slugs.indexOf(slug);
  current = index;
  history.replaceState(null, "", `#${slug}`);
  saveSetting("lesson", slug);
  for (const link of links) setAttribute(link, "aria-current", link === links[index] ? "step" : null);
  source.close();
  guide.begin(index, links[index].dataset.title ?? "");
  opening = opening.then(() => open(index)).catch((error) => guide.tell(sentenceOf(error), "wrong"));
}

/**
 * @param {HTMLElement} control
 * @param {number} by
 */
function turn(control, by) {
  const slug = slugs[current + by];
  if (!slug) return;
  // The button stays as it was, so the page would let a double tap through.
  cover(control.getBoundingClientRect());
  history.pushState(null, "", `#${slug}`);
  follow();
}

const [back, next] = [part(root, "lesson-back"), part(root, "lesson-next")];
back.addEventListener("click", () => turn(back, -1));
next.addEventListener("click", () => turn(next, 1));
part(root, "lesson-list").addEventListener("click", () => contents.showModal());
part(root, "lesson-match").addEventListener("click", () =>
  deal({ mode: "solo", level: "easy", rules: "classic" }, part(root, "note"), part(root, "lesson-match")),
);
for (const link of links) {
  link.addEventListener("click", () => {
    contents.close();
    if (link.hash === location.hash) follow();
  });
}
addEventListener("hashchange", follow);
follow();

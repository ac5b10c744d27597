// The lessons page. The address's #fragment names the lesson, so links and the Back button work.
/** @import {Page} from "./pages.js" */

import { goTo } from "../../shared/busy.js";
import { deal } from "../../shared/deal.js";
import { part, setAttribute } from "../../shared/dom.js";
import { cover } from "../../shared/double-tap.js";
import { home, ownSetting, usualRules } from "../../shared/game.js";
import { readSetting, saveSetting } from "../../shared/settings.js";
import { sentenceOf } from "../../shared/text.js";
import { drawUnseen } from "../../table/input/aids.js";
import { Table } from "../../table/table.js";
import { Guide } from "./guide.js";
import { readPages } from "./pages.js";
import { LessonSource } from "./source.js";

const root = part(document, "game");
const contents = /** @type {HTMLDialogElement} */ (part(document, "lesson-contents"));
const links = [...contents.querySelectorAll("a")];
const { rules, strategy } = readPages(contents);
const [REACHED, FINISHED] = ["lesson", "lessons"].map(ownSetting);

const guide = new Guide(root);
const source = new LessonSource(
  root,
  (sentence, tone) => guide.tell(sentence, tone),
  ({ finished }) => finished && finish(),
);
const table = new Table(root, source);
let current = rules[0];
let opening = Promise.resolve();

/** @param {Page} page */
function settingOf({ link, isStrategy }) {
  return ownSetting(`${isStrategy ? "strategy" : "lesson"}-${link.hash.slice(1)}`);
}

function finish() {
  if (!current.isStrategy || current.number === current.count) saveSetting(settingOf(current), "done");
  if (current.isStrategy) return;
  saveSetting(REACHED, current.next ?? rules[0].slug);
  if (!current.next) saveSetting(FINISHED, "done");
}

/** @param {Page} page */
async function open(page) {
  if (page !== current) return;
  const { views, lesson } = await source.open(`/api/lessons/${page.slug}`);
  drawUnseen(root, lesson);
  // The task can be read while the cards are dealt.
  if (page === current && !lesson.opening) guide.tell(lesson.words, "task");
  for (const _ of views) await table.refresh();
  // The table says nothing if it already showed this very view.
  if (page === current) source.onRest(lesson.view);
}

/** Open the lesson that the address names, or else the one in the rules that the learner had reached. */
function follow() {
  const named = [...rules, ...strategy].find(({ slug }) => `#${slug}` === location.hash);
  const page = named ?? rules.find(({ slug }) => readSetting(REACHED, [slug])) ?? rules[0];
  current = page;
  history.replaceState(null, "", `#${page.slug}`);
  if (!page.isStrategy) saveSetting(REACHED, page.slug);
  for (const link of links) setAttribute(link, "aria-current", link === page.link ? "step" : null);
  source.close();
  guide.begin(page);
  opening = opening.then(() => open(page)).catch((error) => guide.tell(sentenceOf(error), "wrong"));
  // Someone who comes back knowing the rules has come for the rest.
  if (!named && page === rules[0] && readSetting(FINISHED, ["done"])) showContents(strategy[0]);
}

/** @param {Page} page the one to bring into sight */
function showContents(page) {
  for (const each of [...rules, ...strategy]) {
    each.link.querySelector("span")?.toggleAttribute("hidden", !readSetting(settingOf(each), ["done"]));
  }
  contents.showModal();
  page.link.focus();
  page.link.scrollIntoView({ block: "center" });
}

/**
 * @param {HTMLElement} control
 * @param {string | undefined} slug
 */
function turn(control, slug) {
  if (!slug) return;
  // The button stays as it was, so the page would let a double tap through.
  cover(control.getBoundingClientRect());
  history.pushState(null, "", `#${slug}`);
  follow();
}

const [back, next, match] = ["back", "next", "match"].map((name) => part(root, `lesson-${name}`));
back.addEventListener("click", () => turn(back, current.previous));
next.addEventListener("click", () => turn(next, current.next));
part(root, "lesson-list").addEventListener("click", () => showContents(current));
match.addEventListener("click", () =>
  current.isStrategy
    ? goTo(home)
    : deal({ mode: "solo", level: "easy", rules: usualRules }, part(root, "note"), match),
);
for (const link of links) {
  link.addEventListener("click", () => {
    contents.close();
    if (link.hash === location.hash) follow();
  });
}
addEventListener("hashchange", follow);
follow();

// The pages of the two courses, read from the list of lessons. A lesson in the rules is one page, and a
// strategy lesson has one for each position. Back and Next never lead from one course into the other.

import { part } from "../../shared/dom.js";
import { say } from "../../shared/text.js";

/**
 * @typedef {object} Page
 * @property {string} slug
 * @property {HTMLAnchorElement} link its lesson's
 * @property {string} heading
 * @property {boolean} isStrategy
 * @property {number} number its place on the track, from 1
 * @property {number} count the track's length
 * @property {string} [previous]
 * @property {string} [next]
 */

/** @param {Page[]} course */
function linked(course) {
  return course.map((page, index) => ({
    ...page,
    previous: course[index - 1]?.slug,
    next: course[index + 1]?.slug,
  }));
}

/** @param {HTMLElement} contents */
export function readPages(contents) {
  const rules = [...part(contents, "rules-lessons").querySelectorAll("a")].map((link, index, all) => {
    const place = { number: index + 1, count: all.length };
    const heading = say("{number} of {count}: {title}", { ...place, title: link.dataset.title ?? "" });
    return { slug: link.hash.slice(1), link, heading, isStrategy: false, ...place };
  });
  const strategy = [...part(contents, "strategy-lessons").querySelectorAll("a")].flatMap((link) => {
    const { title = "", pages = "" } = link.dataset;
    return pages.split(" ").map((slug, index, all) => {
      return { slug, link, heading: title, isStrategy: true, number: index + 1, count: all.length };
    });
  });
  return { rules: linked(rules), strategy: linked(strategy) };
}

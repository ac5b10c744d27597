// What the browserslist in package.json lacks, according to MDN's compatibility data.
import { createRequire } from "node:module";
import browserslist from "browserslist";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios" };
const OLDEST = {};
for (const target of browserslist()) {
  const [name, version] = target.split(" ");
  const browser = MDN_NAMES[name] ?? name;
  OLDEST[browser] = Math.min(Number.parseFloat(version), OLDEST[browser] ?? Number.POSITIVE_INFINITY);
}

function holdsFor(version, { version_added, version_removed, flags, prefix, alternative_name }) {
  if (!version_added || flags || prefix || alternative_name) return false;
  const number = (text) => Number.parseFloat(text.replace("≤", ""));
  return number(version_added) <= version && !(version_removed && number(version_removed) <= version);
}

/** The oldest supported browsers that lack a feature, such as ["firefox 115"]. */
export function lacking({ __compat: { support } }) {
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser]].flat().some((entry) => holdsFor(version, entry)))
    .map((target) => target.join(" "));
}

/** The named features in a part of the data. */
export function featuresOf(group) {
  return Object.entries(group).filter(([name, feature]) => /^[\w-]+$/.test(name) && feature.__compat);
}

/** The features of these groups that are missing under their name, whichever group it is taken from. */
export function missingByName(groups) {
  const all = groups.flatMap(featuresOf);
  const known = new Set(all.filter(([, feature]) => !lacking(feature).length).map(([name]) => name));
  return [...new Map(all.filter(([name]) => !known.has(name)))];
}

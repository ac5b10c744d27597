/** The server tells moments in UTC. A player reads them in their own time. */

import { LOCALE } from "./text.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  date: { dateStyle: "medium" },
  time: { timeStyle: "short" },
  moment: { dateStyle: "medium", timeStyle: "short" },
};

/**
 * @param {string} moment in ISO 8601
 * @param {string} style
 */
function local(moment, style) {
  return new Date(moment).toLocaleString(LOCALE, STYLES[style]);
}

/**
 * A sentence from the server, which writes every moment in one form (hosting/moments.py).
 * @param {string} sentence
 */
export function withLocalTimes(sentence) {
  return sentence.replace(/(\d\d:\d\d) UTC\D{1,12}(\d{4}-\d\d-\d\d)/g, (_, time, day) =>
    local(`${day}T${time}Z`, "moment"),
  );
}

for (const time of document.querySelectorAll("time")) {
  if (time.dataset.local) time.textContent = local(time.dateTime, time.dataset.local);
}

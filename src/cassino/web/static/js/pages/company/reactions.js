// The few things that can be said at a table. The server keeps only which it was, so each reader gets their own words.
/** @import {View} from "../../table/model/types.js" */
import { el } from "../../shared/dom.js";
import { readSetting } from "../../shared/settings.js";
import { say, withNodes } from "../../shared/text.js";

const SHOWN_MS = 4000;
const ANNOUNCEMENTS_KEPT = 4;

/** @type {Record<string, string>} */
export const REACTIONS = {
  luck: say("Good luck!"),
  nice: say("Nice move!"),
  wow: say("Wow!"),
  oops: say("Oops!"),
  thanks: say("Thanks!"),
  good_game: say("Good game!"),
};

export const isMuted = () => Boolean(readSetting("reactions", ["off"]));

/**
 * Words at a seat, for a few seconds, which a screen reader is told too.
 * @param {HTMLElement} root
 * @returns {(view: View, seat: number, words: string) => void}
 */
export function speechAt(root) {
  const heard = el("div", "visually-hidden");
  heard.setAttribute("role", "log");
  heard.setAttribute("aria-label", say("Reactions"));
  return (view, seat, words) => {
    const sentence = withNodes(say("{name}: {words}"), { name: view.players[seat].name, words });
    // A dialog covers the seats and silences all behind it, so the words go into that.
    const dialog = document.querySelector("dialog[open]");
    const home = dialog ?? root;
    if (heard.parentNode !== home) {
      heard.replaceChildren();
      home.append(heard);
    }
    const shown = dialog ? el("p", "dialog-bubble", ...sentence) : el("span", "speech", words);
    shown.setAttribute("aria-hidden", "true");
    if (dialog) {
      dialog.querySelector(".dialog-bubble")?.remove();
      dialog.prepend(shown);
    } else root.querySelector(`[data-part="bubble-${seat}"]`)?.replaceChildren(shown);
    // A log is read out only for what is added after it is on the page.
    setTimeout(() => {
      heard.append(el("p", "", ...sentence));
      if (heard.children.length > ANNOUNCEMENTS_KEPT) heard.firstElementChild?.remove();
    }, 100);
    setTimeout(() => shown.remove(), SHOWN_MS);
  };
}

/**
 * @param {View} first what was said before this view is old news
 * @param {ReturnType<typeof speechAt>} speak
 * @returns {(view: View) => void} to be told of each later view
 */
export function hearReactions(first, speak) {
  const heard = first.players.map(({ reaction }) => reaction?.at ?? "");
  return (view) => {
    view.players.forEach(({ reaction, you }, seat) => {
      if (!reaction || reaction.at <= heard[seat]) return;
      heard[seat] = reaction.at;
      const words = REACTIONS[reaction.kind];
      if (words && (you || !isMuted())) speak(view, seat, words);
    });
  };
}

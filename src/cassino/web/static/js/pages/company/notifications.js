// Calling a player back to a tab that they have left open. Leave to do so is asked for only by their own press.
import { setText } from "../../shared/dom.js";
import { readSetting, saveSetting } from "../../shared/settings.js";
import { say } from "../../shared/text.js";
import { switchOf } from "./switch.js";

const IS_POSSIBLE = isSecureContext && "Notification" in window;

const isOn = () =>
  IS_POSSIBLE && Notification.permission === "granted" && Boolean(readSetting("notify", ["on"]));
const isLookedAt = () => !document.hidden && document.hasFocus();
/** Takes down this page's last notification. */
let withdraw = () => {};

export function notifySwitch() {
  const { node, box, note } = switchOf(say("Notify me of my turn"), async (isWanted) => {
    const answer = isWanted ? await Notification.requestPermission() : null;
    saveSetting("notify", answer === "granted" ? "on" : "off");
    box.checked = isOn();
    const blocked = say("Your browser has blocked this. Allow notifications in its settings for this site.");
    const whileOpen = say("Keep this tab open, and you will be called.");
    setText(note, answer === "denied" ? blocked : box.checked ? whileOpen : "");
  });
  box.checked = isOn();
  box.disabled = !IS_POSSIBLE;
  if (!IS_POSSIBLE)
    setText(note, say("This browser can’t do that here, but the tab’s title shows your turn."));
  return node;
}

/**
 * Unless the player is looking, or has not asked for it.
 * @param {string} id of the match, so that its notifications replace each other, from any tab
 * @param {string} title
 * @param {string} [body]
 */
export async function notify(id, title, body = "") {
  if (isLookedAt() || !isOn()) return;
  withdraw();
  const options = { body, tag: id, icon: "/static/img/icon-192.png", data: id };
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => focus();
    withdraw = () => shown.close();
  } catch {
    // On Android only a service worker may show one.
    const worker = await navigator.serviceWorker?.getRegistration();
    await worker?.showNotification(title, options);
    withdraw = async () => {
      for (const shown of (await worker?.getNotifications({ tag: id })) ?? []) shown.close();
    };
  }
}

export function withdrawNotification() {
  withdraw();
  withdraw = () => {};
}

addEventListener("focus", withdrawNotification);

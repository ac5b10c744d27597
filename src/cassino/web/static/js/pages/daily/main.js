/** The daily's buttons and its countdown, on whichever page has them. */

import "../../shared/deal-buttons.js";
import { shareDaily } from "../../shared/share.js";

for (const button of document.querySelectorAll("button")) {
  const { share: result } = button.dataset;
  if (result) button.addEventListener("click", () => shareDaily(button, result));
}

/**
 * Count from the server's figure, since this device's clock may be wrong, and bring the new day at zero.
 * @param {HTMLElement} timer
 */
function countDown(timer) {
  const end = Date.now() + Number(timer.dataset.seconds) * 1000;
  const ticking = setInterval(() => {
    const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
    const minutesAndSeconds = new Date(seconds * 1000).toISOString().slice(14, 19);
    timer.textContent = `${Math.floor(seconds / 3600)}:${minutesAndSeconds}`;
    if (seconds === 0) {
      clearInterval(ticking);
      location.reload();
    }
  }, 1000);
}

const timer = document.querySelector("[data-seconds]");
if (timer instanceof HTMLElement) countDown(timer);

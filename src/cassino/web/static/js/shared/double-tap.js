// The second half of a double tap must not press whatever the first half brought under the finger.
// Importing this guards the page. A control that stays as it was can be tapped as fast as anyone likes.

const DOUBLE_TAP_MS = 450;
const CHANGES = { subtree: true, childList: true, attributeFilter: ["open", "hidden", "aria-expanded"] };

const page = document.documentElement;
/** @type {{isStray: boolean} | null} the tap that has begun, and has yet to click */
let tap = null;
let pauses = 0;

/** As long as a double tap can last. Timed as the table's pauses are, by the page's animation clock. */
export function moment() {
  const clock = new Animation(new KeyframeEffect(null, [], { duration: DOUBLE_TAP_MS }));
  clock.play();
  return clock.finished;
}

/** Take no taps for a moment, since everything on the screen is new. */
export async function pauseTaps() {
  if (tap) tap.isStray = true;
  pauses += 1;
  page.style.pointerEvents = "none";
  await moment();
  pauses -= 1;
  if (!pauses) page.style.pointerEvents = "";
}

/** @param {DOMRect} place where taps are to do nothing for a moment */
export async function cover({ left, top, width, height }) {
  const lid = document.createElement("div");
  lid.style.cssText = `position: fixed; z-index: 100; touch-action: manipulation;
    left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  document.body.append(lid);
  await moment();
  lid.remove();
}

/**
 * React once, if the page changes in a certain way within a moment.
 * @param {() => boolean} hasChanged
 * @param {() => void} react
 */
async function watch(hasChanged, react) {
  const observer = new MutationObserver(() => {
    if (!hasChanged()) return;
    observer.disconnect();
    react();
  });
  observer.observe(document.body, CHANGES);
  await moment();
  observer.disconnect();
}

function watchDialogs() {
  const open = () => [...document.querySelectorAll("dialog[open]")];
  const before = open();
  watch(() => open().length !== before.length || open().some((each) => !before.includes(each)), pauseTaps);
}

/** @param {Element} control which may go, move or come to mean something else */
function watchControl(control) {
  const label = control.textContent;
  const place = control.getBoundingClientRect();
  const there = () => document.elementFromPoint(place.x + place.width / 2, place.y + place.height / 2);
  watch(
    () => control.textContent !== label || !control.contains(there()),
    () => pauses || cover(place),
  );
}

/** @param {PointerEvent} event */
function onPointerDown({ isTrusted }) {
  if (!isTrusted) return;
  tap = { isStray: pauses > 0 };
  // A tap that skips the cards' flight can open a dialog before the finger has lifted.
  if (!pauses) watchDialogs();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const ended = tap;
  tap = null;
  if (!ended || !event.detail) return; // A key, or a screen reader.
  if (ended.isStray) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  watchDialogs();
  const control = /** @type {Element} */ (event.target).closest("button:not([aria-pressed])");
  if (control) watchControl(control);
}

addEventListener("pointerdown", onPointerDown, { capture: true });
addEventListener("click", onClick, { capture: true });

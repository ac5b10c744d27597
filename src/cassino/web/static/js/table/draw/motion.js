import { readSetting } from "../../shared/settings.js";

const FLIGHT_MS = 320;
const STAGGER_MS = 45;
const LONGEST_STAGGER_MS = 360;
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";
const PACES = { relaxed: 1.6, normal: 1, quick: 0.5 };

/** How long things take at the player's speed setting, against the normal speed. */
export function pace() {
  return PACES[readSetting("speed", /** @type {const} */ (["relaxed", "quick"])) ?? "normal"];
}

/** @typedef {{x: number, y: number, width: number}} Spot */

/**
 * @param {HTMLElement} node
 * @returns {Spot}
 */
export function spotOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: Math.min(width, height) };
}

/**
 * The keyframe that puts a node which lies at `here` at `there`.
 * @param {Spot} here
 * @param {Spot} there
 */
function shifted(here, there) {
  const scale = there.width / (here.width || 1);
  return { transform: `translate(${there.x - here.x}px, ${there.y - here.y}px) scale(${scale})` };
}

/** Every animation and pause of the table, so that one tap can skip them and one setting pace them. */
export class Motion {
  /** @type {Set<Animation>} */
  #running = new Set();
  #skipping = false;
  #reduced = matchMedia("(prefers-reduced-motion: reduce)");

  /** Finish what is running, and drop all that follows until `resume`. */
  skip() {
    this.#skipping = true;
    for (const animation of this.#running) animation.finish();
  }

  resume() {
    this.#skipping = false;
  }

  /**
   * @param {Element | null} node
   * @param {Keyframe[]} keyframes
   * @param {KeyframeEffectOptions} timing
   */
  async animate(node, keyframes, timing) {
    if (this.#reduced.matches) return;
    await this.#run(new KeyframeEffect(node, keyframes, { easing: EASING, fill: "backwards", ...timing }));
  }

  /**
   * Leave time to read. Reduced motion drops flights and the beats between them, but not this.
   * @param {number} duration
   */
  hold(duration) {
    return this.#run(new KeyframeEffect(null, [], { duration }));
  }

  /** @param {KeyframeEffect} effect */
  async #run(effect) {
    if (this.#skipping || document.hidden) return;
    const animation = new Animation(effect);
    animation.playbackRate = 1 / pace();
    this.#running.add(animation);
    animation.play();
    await animation.finished;
    this.#running.delete(animation);
  }

  /** @param {number} duration */
  pause(duration) {
    return this.animate(null, [], { duration });
  }

  /**
   * Slide a node to where it now lies from where it was.
   * @param {HTMLElement} node
   * @param {Spot} was
   */
  async slide(node, was) {
    const here = spotOf(node);
    if (Math.hypot(here.x - was.x, here.y - was.y, here.width - was.width) < 1) return;
    await this.animate(node, [shifted(here, was), { transform: "none" }], { duration: FLIGHT_MS });
  }

  /**
   * Bring nodes in from a spot, one after another.
   * @param {HTMLElement[]} nodes
   * @param {Spot} from
   */
  arrive(nodes, from) {
    const flights = nodes.map((node, index) => {
      const start = { ...shifted(spotOf(node), from), opacity: 0 };
      const keyframes = [start, { opacity: 1, offset: 0.3 }, { transform: "none", opacity: 1 }];
      const delay = Math.min(index * STAGGER_MS, LONGEST_STAGGER_MS);
      return this.animate(node, keyframes, { duration: FLIGHT_MS, delay });
    });
    return Promise.all(flights);
  }

  /**
   * @param {HTMLElement[]} nodes
   * @param {Spot} to
   */
  leave(nodes, to) {
    const flights = nodes.map((node) => {
      const end = { ...shifted(spotOf(node), to), opacity: 0 };
      const keyframes = [{ transform: "none", opacity: 1 }, { opacity: 1, offset: 0.8 }, end];
      return this.animate(node, keyframes, { duration: FLIGHT_MS * 1.2 });
    });
    return Promise.all(flights);
  }
}

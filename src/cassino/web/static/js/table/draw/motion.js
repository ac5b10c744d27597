import { readSetting } from "../../shared/settings.js";

const FLIGHT_MS = 250;
const GATHER_MS = 440;
const STAGGER_MS = 40;
const LONGEST_STAGGER_MS = 280;
/** A card leaves the fingers fast, and the felt slows it. */
const THROWN = "cubic-bezier(0.25, 0.55, 0.25, 1)";
const PACES = { relaxed: 1.8, normal: 1, quick: 0.38 };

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
function shifted(here, there, degrees = 0) {
  const [x, y, scale] = [there.x - here.x, there.y - here.y, there.width / (here.width || 1)];
  return { transform: `translate(${x}px, ${y}px) scale(${scale}) rotate(${degrees}deg)` };
}

/**
 * A card that goes far rises off the felt, and leans the way that it is going.
 * @param {Spot} here where it lands
 * @param {Spot} from
 */
function thrown(here, from) {
  const [x, y] = [here.x - from.x, here.y - from.y];
  const top = { x: here.x - x / 3, y: here.y - y / 3, width: here.width * 1.14 };
  const rise = Math.abs(y) > here.width ? [{ ...shifted(here, top, x < 0 ? -6 : 6), offset: 0.66 }] : [];
  return [shifted(here, from), ...rise, shifted(here, here)];
}

/** @param {number} index */
const stagger = (index) => Math.min(index * STAGGER_MS, LONGEST_STAGGER_MS);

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
    await this.#run(new KeyframeEffect(node, keyframes, { easing: THROWN, fill: "backwards", ...timing }));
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
    await this.animate(node, thrown(here, was), { duration: FLIGHT_MS });
  }

  /**
   * Bring nodes in from a spot, one after another.
   * @param {HTMLElement[]} nodes
   * @param {Spot} from
   */
  arrive(nodes, from) {
    const flights = nodes.map((node, index) => {
      const [start, ...rest] = thrown(spotOf(node), from);
      // Those that wait their turn are out of sight.
      const keyframes = [{ ...start, opacity: index ? 0 : 1 }, { opacity: 1, offset: 0.25 }, ...rest];
      return this.animate(node, keyframes, { duration: FLIGHT_MS, delay: stagger(index) });
    });
    return Promise.all(flights);
  }

  /**
   * Scoop floating cards into a packet, and carry it off. They are gone when it lands.
   * @param {HTMLElement[]} copies
   * @param {Spot} packet
   * @param {(index: number) => Spot} placeOf where each ends
   */
  gather(copies, packet, placeOf) {
    const flights = copies.map(async (copy, index) => {
      const here = spotOf(copy);
      const keyframes = [
        { ...shifted(here, here), easing: THROWN },
        { ...shifted(here, packet, (index % 3) * -6), offset: 0.36, easing: "ease-in-out" },
        shifted(here, placeOf(index)),
      ];
      await this.animate(copy, keyframes, { duration: GATHER_MS, easing: "linear" });
      copy.remove();
    });
    return Promise.all(flights);
  }
}

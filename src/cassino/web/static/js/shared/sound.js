/** The table's sounds, made on the spot: the brush of a card, and soft chimes on a pentatonic scale. */

import { readSetting } from "./settings.js";

const VOLUME = 0.07;
const MIDDLE_C_HZ = 261.63;
const SILENT = 0.0001; // An exponential fade can't reach zero.

/** Each sound's brushes of cards, then its notes in semitones above middle C, `gap` seconds apart. */
const SOUNDS = {
  deal: { brushes: 4, notes: [], gap: 0.075, ring: 0 },
  play: { brushes: 1, notes: [], gap: 0, ring: 0 },
  take: { brushes: 1, notes: [7, 12], gap: 0.07, ring: 0.35 },
  build: { brushes: 1, notes: [0, 2], gap: 0.09, ring: 0.22 },
  sweep: { brushes: 6, notes: [0, 4, 7, 9, 12, 16, 19, 24], gap: 0.045, ring: 1 },
  swept: { brushes: 5, notes: [12, 9, 7, 4, 0], gap: 0.055, ring: 0.5 },
  best: { brushes: 0, notes: [12, 19, 16, 24, 28], gap: 0.08, ring: 0.9 },
  prize: { brushes: 0, notes: [19, 24], gap: 0.1, ring: 0.8 },
  count: { brushes: 0, notes: [16], gap: 0, ring: 0.18 },
  tick: { brushes: 0, notes: [21], gap: 0, ring: 0.12 },
  call: { brushes: 0, notes: [16, 12, 16, 24], gap: 0.14, ring: 0.7 },
  win: { brushes: 0, notes: [0, 4, 7, 12, 16, 19, 24], gap: 0.11, ring: 1.2 },
};

/** @type {AudioContext | undefined} */
let context;

/** The speakers, if sound is on and the player has touched the page, as browsers require. */
function speakers() {
  const touched = navigator.userActivation?.hasBeenActive ?? true;
  if (!touched || !readSetting("sound", ["on"]) || !globalThis.AudioContext) return undefined;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

// Safari wakes its audio only as a tap or a drag ends, and most sounds come some time after one.
for (const end of ["click", "pointerup"]) addEventListener(end, speakers, { capture: true });

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  const audio = speakers();
  if (!audio || document.hidden) return;
  const { brushes, notes, gap, ring } = SOUNDS[name];
  const now = audio.currentTime;
  for (let card = 0; card < brushes; card++) brush(audio, now + card * gap);
  for (const [place, note] of notes.entries()) chime(audio, now + place * gap, note, ring);
}

/**
 * A way to the speakers that swells quickly and dies away, so that nothing clicks.
 * @param {AudioContext} audio
 * @param {number} start
 * @param {number} seconds
 */
function fading(audio, start, seconds) {
  const fade = new GainNode(audio, { gain: 0 });
  fade.gain.setValueAtTime(0, start);
  fade.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
  fade.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  fade.connect(audio.destination);
  return fade;
}

/**
 * @param {AudioContext} audio
 * @param {number} start
 */
function brush(audio, start) {
  const seconds = 0.16;
  const { sampleRate } = audio;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * seconds), sampleRate });
  const noise = Float32Array.from({ length: buffer.length }, () => Math.random() * 4 - 2);
  buffer.copyToChannel(noise, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const paper = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1900, Q: 0.7 });
  source.connect(paper).connect(fading(audio, start, seconds));
  source.start(start);
}

/**
 * @param {AudioContext} audio
 * @param {number} start
 * @param {number} semitones
 * @param {number} seconds
 */
function chime(audio, start, semitones, seconds) {
  const tone = new OscillatorNode(audio, {
    type: "triangle",
    frequency: MIDDLE_C_HZ * 2 ** (semitones / 12),
  });
  tone.connect(fading(audio, start, seconds));
  tone.start(start);
  tone.stop(start + seconds);
}

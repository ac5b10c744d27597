// SHA-256 (FIPS 180-4). Browsers offer their own only over HTTPS, and a table at home is served over HTTP.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const STEPS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * @param {number} word
 * @param {number} places
 */
const rotate = (word, places) => (word >>> places) | (word << (32 - places));

/**
 * @param {number[]} state
 * @param {DataView} block 64 bytes
 */
function compress(state, block) {
  const words = Array.from({ length: 16 }, (_, index) => block.getInt32(4 * index));
  for (let index = 16; index < 64; index++) {
    const [far, near] = [words[index - 15], words[index - 2]];
    const farMix = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const nearMix = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words.push((words[index - 16] + farMix + words[index - 7] + nearMix) | 0);
  }
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, index) => {
    const first =
      h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + STEPS[index] + word;
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    return [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }, state);
  return state.map((word, index) => (word + mixed[index]) | 0);
}

/**
 * A number as four bytes, the most significant first.
 * @param {number} word
 */
export function fourBytes(word) {
  return [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);
}

/** @param {number[]} bytes */
export function sha256(bytes) {
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  padded.set([...bytes, 0x80]);
  padded.set(fourBytes(8 * bytes.length), padded.length - 4);
  let state = START;
  for (let start = 0; start < padded.length; start += 64) {
    state = compress(state, new DataView(padded.buffer, start, 64));
  }
  return state.flatMap(fourBytes);
}

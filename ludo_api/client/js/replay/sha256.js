// SHA-256 and its HMAC. Browsers withhold crypto.subtle from plain http, which is how a phone
// reaches a laptop's server, so there the hash is worked out here, after FIPS 180-4.

const BLOCK_BYTES = 64;

export async function sha256(bytes) {
  if (!crypto.subtle) return byHand(bytes);
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
}

/** For keys of up to one block, which a dice secret is. */
export async function hmac(key, message) {
  const pad = (mask) => Array.from({ length: BLOCK_BYTES }, (_, at) => (key[at] ?? 0) ^ mask);
  const inner = await sha256(Uint8Array.of(...pad(0x36), ...message));
  return sha256(Uint8Array.of(...pad(0x5c), ...inner));
}

let constants;

function byHand(bytes) {
  constants ??= derivedConstants();
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setBigUint64(padded.length - 8, BigInt(bytes.length) * 8n);
  let state = constants.initial;
  for (let at = 0; at < padded.length; at += BLOCK_BYTES) {
    state = compress(state, schedule(view, at));
  }
  const digest = new DataView(new ArrayBuffer(32));
  state.forEach((word, at) => digest.setInt32(4 * at, word));
  return new Uint8Array(digest.buffer);
}

/** The first 32 bits after the point of the square and cube roots of the first primes. */
function derivedConstants() {
  const primes = [];
  for (let n = 2; primes.length < 64; n++) {
    if (primes.every((prime) => n % prime)) primes.push(n);
  }
  const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
  return {
    initial: primes.slice(0, 8).map(Math.sqrt).map(fraction),
    rounds: primes.map(Math.cbrt).map(fraction),
  };
}

function schedule(view, offset) {
  const words = Array.from({ length: 16 }, (_, at) => view.getInt32(offset + 4 * at));
  for (let at = 16; at < 64; at++) {
    const [far, near] = [words[at - 15], words[at - 2]];
    const low = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const high = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words.push((words[at - 16] + low + words[at - 7] + high) | 0);
  }
  return words;
}

function compress(state, words) {
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, round) => {
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = h + choice + constants.rounds[round] + word;
    return [(sum + majority) | 0, a, b, c, (d + sum) | 0, e, f, g];
  }, state);
  return state.map((word, at) => (word + mixed[at]) | 0);
}

function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

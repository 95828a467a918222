import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Dice } from './Dice.ts';

const BLOCK_BYTES = 64;
const WORD_VALUES = 2 ** 32;
const CHANCE_STEPS = 10_000;

/** What a match publishes before anyone picks: the SHA-256 of its seed's bytes. */
export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/** ChaCha20 keyed by the hash of a seed and the players' nonces. Each `stream` is independent. */
export class FairDice implements Dice {
  readonly #secret: string;
  readonly #stream: number;
  #key: Uint8Array | undefined;
  #block: DataView | undefined;
  #bytesRead = 0;

  constructor(seed: string, nonces: readonly string[] = [], stream = 0) {
    this.#secret = [seed, ...nonces].join(':');
    this.#stream = stream;
  }

  hasRolled(): boolean {
    return this.#bytesRead > 0;
  }

  chance(probability: number): boolean {
    return this.between(1, CHANCE_STEPS) <= Math.round(probability * CHANCE_STEPS);
  }

  between(min: number, max: number): number {
    const faces = max - min + 1;
    if (!(faces >= 1)) throw new RangeError(`No number lies between ${min} and ${max}.`);
    // Words past the last whole multiple would favour the low faces.
    const limit = WORD_VALUES - (WORD_VALUES % faces);
    let word = this.#nextWord();
    while (word >= limit) word = this.#nextWord();
    return min + (word % faces);
  }

  #nextWord(): number {
    const offset = this.#bytesRead % BLOCK_BYTES;
    if (offset === 0 || !this.#block) this.#block = this.#readBlock(this.#bytesRead / BLOCK_BYTES);
    this.#bytesRead += 4;
    return this.#block.getUint32(offset, true);
  }

  #readBlock(counter: number): DataView {
    // Most orders roll nothing, so the key is only hashed when it is needed.
    this.#key ??= sha256(utf8ToBytes(this.#secret));
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setUint32(0, this.#stream, true);
    const bytes = chacha20(this.#key, nonce, new Uint8Array(BLOCK_BYTES), undefined, counter);
    return new DataView(bytes.buffer, bytes.byteOffset, BLOCK_BYTES);
  }
}

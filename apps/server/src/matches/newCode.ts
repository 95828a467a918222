import { createHash, randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '@lairlands/protocol';

function codeOf(letter: (index: number) => number): string {
  return Array.from(
    { length: CODE_LENGTH },
    (_, index) => CODE_ALPHABET[letter(index) % CODE_ALPHABET.length],
  ).join('');
}

export function newCode(): string {
  return codeOf(() => randomInt(CODE_ALPHABET.length));
}

/** Every node works out the same code for a rematch, so it is created once however often that is tried. */
export function codeAfter(id: string, seed: string): string {
  const hash = createHash('sha256').update(`${id} ${seed}`).digest();
  return codeOf((index) => hash.readUInt32BE(index * 4));
}

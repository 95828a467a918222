import { randomInt } from 'node:crypto';
import { RECOVERY_ALPHABET, RECOVERY_LENGTH, tidyRecoveryCode } from '@lairlands/protocol';
import { hashOf } from '../guests/credentials.ts';

/** A code has 100 random bits, so a quick hash is enough. */
export function hashOfCode(code: string): string {
  return hashOf(tidyRecoveryCode(code));
}

export function newRecoveryCode(): string {
  const signs = Array.from(
    { length: RECOVERY_LENGTH },
    () => RECOVERY_ALPHABET[randomInt(RECOVERY_ALPHABET.length)],
  );
  return signs.join('').replace(/.{4}(?=.)/g, '$&-');
}

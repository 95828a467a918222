import { LIMITS } from '../limits.ts';

const HANDLE = /^[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}_-]*$/u;

/** Crockford's base 32, which has no letter that is mistaken for a digit. */
export const RECOVERY_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const RECOVERY_LENGTH = 20;
const SHOWN_CODE = /(?<![\w-])\w{4}(?:-\w{4}){4}(?![\w-])/g;

export function tidyHandle(typed: string): string {
  return typed.normalize('NFKC').trim().replace(/^@/, '');
}

/** A sentence on what is wrong with a new handle, if anything is. */
export function whyNotHandle(typed: string): string | undefined {
  const handle = tidyHandle(typed);
  const { length } = [...handle];
  if (length < LIMITS.shortestHandle || length > LIMITS.handleLength)
    return `A handle has ${LIMITS.shortestHandle} to ${LIMITS.handleLength} characters.`;
  if (/\s/.test(handle)) return 'A handle has only letters, digits, _ and -. Try _ in place of a space.';
  if (!HANDLE.test(handle) || /\p{Default_Ignorable_Code_Point}/u.test(handle))
    return 'A handle has only letters, digits, _ and -, and begins with a letter or a digit.';
  return undefined;
}

export function whyNotPassword(typed: string): string | undefined {
  const { length } = [...typed];
  if (length < LIMITS.shortestPassword)
    return `A password has at least ${LIMITS.shortestPassword} characters.`;
  if (length > LIMITS.passwordLength) return `A password has at most ${LIMITS.passwordLength} characters.`;
  return undefined;
}

/** A code as it is shown is found among other words, such as those of the file that it was saved in. */
export function tidyRecoveryCode(typed: string): string {
  return (typed.match(SHOWN_CODE)?.at(-1) ?? typed)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

export function whyNotRecoveryCode(typed: string): string | undefined {
  const { length } = [...tidyRecoveryCode(typed)];
  if (length === RECOVERY_LENGTH) return undefined;
  return `A recovery code has ${RECOVERY_LENGTH} letters and digits, and this has ${length}.`;
}

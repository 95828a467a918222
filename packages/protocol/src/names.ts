import { LIMITS } from './limits.ts';

// Controls can reorder or break the text around a name, and a lone surrogate cannot be stored.
const CONTROLS = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

export function tidyName(name: string): string {
  return name.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** A sentence on what is wrong with a name, if anything is. */
export function whyNotName(name: string): string | undefined {
  const tidy = tidyName(name);
  if (CONTROLS.test(tidy)) return 'A name cannot hold control or text-direction characters.';
  if (!VISIBLE.test(tidy)) return 'A name needs at least one visible character.';
  if ([...tidy].length > LIMITS.nameLength) return `A name has at most ${LIMITS.nameLength} characters.`;
  return undefined;
}

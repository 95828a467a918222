import { LIMITS } from './limits.ts';

// Controls can reorder or break the text around them, and a lone surrogate cannot be stored.
const CONTROLS = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

export function tidyText(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

function whyNot(what: string, typed: string, length: number): string | undefined {
  const tidy = tidyText(typed);
  if (CONTROLS.test(tidy)) return `${what} cannot hold control or text-direction characters.`;
  if (!VISIBLE.test(tidy)) return `${what} needs at least one visible character.`;
  if ([...tidy].length > length) return `${what} has at most ${length} characters.`;
  return undefined;
}

/** A sentence on what is wrong with a name, if anything is. */
export function whyNotName(typed: string): string | undefined {
  return whyNot('A name', typed, LIMITS.nameLength);
}

export function whyNotTitle(typed: string): string | undefined {
  return whyNot('A title', typed, LIMITS.titleLength);
}

export function whyNotSay(typed: string): string | undefined {
  return whyNot('A chat line', typed, LIMITS.chatLength);
}

/** A report's note may be empty. */
export function whyNotNote(typed: string): string | undefined {
  return tidyText(typed) ? whyNot('A note', typed, LIMITS.noteLength) : undefined;
}

export function whyNotReason(typed: string): string | undefined {
  return whyNot('A reason', typed, LIMITS.noteLength);
}

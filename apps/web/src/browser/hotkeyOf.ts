/** A letter, or a sign that joins one, of any alphabet but the Latin. */
const FOREIGN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

/**
 * The shortcut that a key stands for: what is printed on it, where that is a Latin letter or a digit.
 * Other alphabets, and top rows that need Shift for their digits, go by the key's place on a US keyboard.
 */
export function hotkeyOf({
  key,
  code,
  shiftKey,
}: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string | undefined {
  if (/^[a-zA-Z\d]$/.test(key)) return key.toUpperCase();
  if (/^[?؟？]$/.test(key)) return '?';
  const [, letter, digit] = code.match(/^(?:Key([A-Z])|Digit(\d))$/) ?? [];
  if (digit) return shiftKey ? undefined : digit;
  return FOREIGN_LETTER.test(key) ? letter : undefined;
}

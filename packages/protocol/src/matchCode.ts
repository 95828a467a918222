/** No 0, 1, I, L or O, which are mistaken for one another when read out or copied. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 8;

/** A match's code as it is stored, however it was typed. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

export function isCode(tidy: string): boolean {
  return CODE.test(tidy);
}

const HALF = `[${CODE_ALPHABET}]{${CODE_LENGTH / 2}}`;
/** Looks ahead only, so that a word before a code cannot use up its first half. */
const CANDIDATE = new RegExp(`(?<![A-Z\\d])(?=(${HALF}[\\s-]*${HALF})(?![A-Z\\d]))`, 'gi');

/** The code in whatever was pasted: a link or a code, with any punctuation or sentence around it. */
export function findCode(pasted: string): string | undefined {
  const text = pasted
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{Dash}/gu, '-');
  const candidates = [...text.matchAll(CANDIDATE)].map(({ 1: code = '', index }) => ({ code, index }));
  const capitals = candidates.filter(({ code }) => code === code.toUpperCase());
  // Ordinary words such as "whatever" are spelt like codes, so the surer signs come first.
  const found =
    candidates.find(({ index }) => text.endsWith('/m/', index)) ??
    capitals.findLast(({ code }) => /\d/.test(code)) ??
    capitals.find(({ code }) => !/\s/.test(code)) ??
    capitals[0] ??
    candidates.findLast(({ code }) => /\d/.test(code)) ??
    candidates.at(-1);
  return found && tidyCode(found.code);
}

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

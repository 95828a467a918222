import unhomoglyph from 'unhomoglyph';

/** In other scripts a mark makes another letter or a vowel, so it stays. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}])\p{M}+/gu;

/** Two handles clash if they agree in any one of these. */
export interface HandleKeys {
  readonly lookup: string;
  readonly look_typed: string;
  readonly look_lower: string;
  readonly look_upper: string;
}

function unaccented(text: string): string {
  return text.normalize('NFKD').replace(ACCENTS, '');
}

/** The skeleton of Unicode's TS 39, without accents. It gives some back: ø is an o with a stroke. */
function skeletonOf(text: string): string {
  return unaccented(unhomoglyph(unaccented(text))).replaceAll('_', '-');
}

/** Twice, since a letter has other twins in lower case: M has none, and m has rn. */
function caselessSkeletonOf(text: string): string {
  return skeletonOf(skeletonOf(text).toLowerCase());
}

/** The same in every letter case. Going both ways joins ß with ss, and ς with σ. */
export function lookupOf(handle: string): string {
  return handle.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

/** Among capitals a small l reads as I, as in ALlCE, so it is left to look like one. */
function inCapitals(handle: string): string {
  return /(?!l)\p{Ll}/u.test(handle) ? lookupOf(handle).toUpperCase() : handle;
}

/**
 * I is i in another case, and looks like l. One key for all of that would make "mail" and "mall" the same, so a
 * handle is compared as it was typed, in lower case and in capitals.
 */
export function keysOfHandle(handle: string): HandleKeys {
  const lookup = lookupOf(handle);
  return {
    lookup,
    look_typed: caselessSkeletonOf(handle),
    look_lower: caselessSkeletonOf(lookup),
    look_upper: skeletonOf(inCapitals(handle)),
  };
}

export const KEY_COLUMNS = ['lookup', 'look_typed', 'look_lower', 'look_upper'] as const;

export function looksLike(one: HandleKeys, other: HandleKeys): boolean {
  return KEY_COLUMNS.some((column) => one[column] === other[column]);
}

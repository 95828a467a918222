import { type Profile, RATED_MODES } from '@lairlands/protocol';

const CHAMPIONS = ['warrior', 'sorceress', 'thief', 'paladin'] as const;

/** The hero who stands for an account where its own favourite is not known. It is always the same one. */
export function championOf(handle: string): string {
  const sum = [...handle.toLowerCase()].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return CHAMPIONS[sum % CHAMPIONS.length] ?? 'warrior';
}

/** The hero that they play most. */
export function favouriteOf({ handle, records }: Profile): string {
  return RATED_MODES.flatMap((mode) => records[mode].heroes)[0]?.kind ?? championOf(handle);
}

import type { MatchView, Mode, Seat } from '@lairlands/core';
import { CONQUEST_WORDS } from './conquest/words.ts';
import { DELVE_WORDS } from './delve/words.ts';
import { DUEL_WORDS } from './duel/words.ts';
import type { Reason } from './Outlook.ts';
import type { Wording } from './Wording.ts';

const WORDS: Partial<Record<Mode, Readonly<Record<string, Wording>>>> = {
  conquest: CONQUEST_WORDS,
  delve: DELVE_WORDS,
  duel: DUEL_WORDS,
};

/** For a factor that only a newer server knows. */
const UNKNOWN: Wording = {
  label: 'Position',
  sentence: ({ name, isGood }) => `The position ${isGood ? 'favours' : 'is against'} ${name}.`,
};

function wordingOf({ factor }: Reason, mode: Mode): Wording {
  return WORDS[mode]?.[factor] ?? UNKNOWN;
}

/** In the Delve, 1 is the dungeon. */
export function favouredBy({ pull }: Reason): Seat {
  return pull >= 0 ? 0 : 1;
}

/** At most two words. */
export function labelOf(reason: Reason, { mode }: Pick<MatchView, 'mode'>): string {
  return wordingOf(reason, mode).label;
}

/** One sentence. Its figures are the reason's own, so it stays true of its moment however the match goes on. */
export function wordReason(
  reason: Reason,
  { mode, players }: Pick<MatchView, 'mode' | 'players'>,
  isDated = false,
): string {
  const favoured = favouredBy(reason);
  const seat = mode === 'delve' ? 0 : favoured;
  const { amounts } = reason;
  return wordingOf(reason, mode).sentence({
    name: players[seat]?.name ?? '',
    rival: players[1 - seat]?.name ?? '',
    isGood: seat === favoured,
    isDated,
    amounts: seat === 0 ? amounts : amounts.map((amount, index) => amounts[index ^ 1] ?? amount),
  });
}

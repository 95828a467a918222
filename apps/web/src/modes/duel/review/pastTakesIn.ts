import type { MadeTake } from '@lairlands/bots/duel';
import { isPoolDuel } from '@lairlands/core/duel';
import type { Replay } from '@lairlands/core/replay';

export interface PastTake extends MadeTake {
  /** The moment of the replay at which it was still to be made. */
  readonly moment: number;
  /** The clock made it. */
  readonly timedOut: boolean;
}

export function pastTakesIn({ moments, events }: Replay<'duel'>): PastTake[] {
  return moments.flatMap(({ view: { game: duel }, told }, moment): PastTake[] => {
    const step = events.slice(told, moments[moment + 1]?.told ?? told);
    const taken = step.find((event) => event.type === 'taken');
    if (!taken || !duel || !isPoolDuel(duel)) return [];
    const timedOut = step.some(({ type }) => type === 'timedOut');
    return [{ moment, duel, take: { die: taken.die, action: taken.action }, timedOut }];
  });
}

import type { Seat } from '@lairlands/core';
import { heroAt, type PoolDuel, type PoolDuelEvent, withHero } from '@lairlands/core/duel/pool';
import type { Technique } from '@lairlands/core/fight';
import type { PoolState } from '../editions.ts';

interface Laid {
  /** All that were laid out, each in its place. */
  readonly offer: readonly Technique[];
  readonly owners: ReadonlyMap<Technique, Seat>;
  /** Nobody, once both have drafted. */
  readonly picker: Seat | undefined;
  /** What led to this moment. */
  readonly news: readonly PoolDuelEvent[];
}

/** The last draft, from the chronicle. A position forgets a card once it is drafted. */
export function draftIn({ chronicle, view: { game } }: PoolState): Laid {
  const start = chronicle.findLastIndex(({ type }) => type === 'draftBegan');
  const [ended, began] = [chronicle[start - 1], chronicle[start]];
  const picks = chronicle.slice(start).filter((event) => event.type === 'drafted');
  return {
    offer: began?.type === 'draftBegan' ? began.offer : game.offer,
    owners: new Map(picks.map(({ technique, who }) => [technique, who])),
    picker: [game.opener, 1 - game.opener][picks.length],
    news: picks.length > 0 ? picks : ended?.type === 'boutEnded' ? [ended] : [],
  };
}

/** The draft as it looks with one more card in a kit, before the turn has passed. */
export function withDrafted(duel: PoolDuel, technique: Technique): PoolDuel {
  return withHero(duel, duel.active, { techniques: [...heroAt(duel, duel.active).techniques, technique] });
}

import { capitalised, GAMES, TIMEOUTS_TO_FORFEIT } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import { BOUTS_TO_WIN, HEALS_PER_BOUT, handicapOf } from '@lairlands/core/duel';
import type { ReactNode } from 'react';
import { Figures } from '../shared/Figures.tsx';

export function DuelRules(): ReactNode {
  return (
    <section className="stack">
      <h2>Duel</h2>
      <p>
        Two heroes, picked unseen, take one turn each, with the attacks and skills of a Hunt. Either may block
        any blow, and nobody flees. The Sorceress heals at most {HEALS_PER_BOUT} times a bout. The dice choose
        who starts, the loser of a bout starts the next, and {BOUTS_TO_WIN} bouts win.
      </p>
      <p>
        Between people a turn has {GAMES.duel.clock.usual} seconds. Then your hero attacks, and{' '}
        {TIMEOUTS_TO_FORFEIT} such turns in a row lose. The weaker hero has the extra HP that makes a bout
        even under best play:
      </p>
      <Figures
        rows={HERO_KINDS.map((hero) => ({
          'Extra HP of': capitalised(hero),
          ...Object.fromEntries(
            HERO_KINDS.map((rival) => [`Against ${capitalised(rival)}`, handicapOf(hero, rival) || '–']),
          ),
        }))}
      />
    </section>
  );
}

import { capitalised, TIMEOUTS_TO_FORFEIT } from '@lairlands/core';
import { duelRulesOf, handicapOf } from '@lairlands/core/duel';
import type { ReactNode } from 'react';
import { newest } from '../../settings/newest.ts';
import { Figures } from '../shared/Figures.tsx';

export function DuelRules(): ReactNode {
  const { heroes, healsPerBout, boutsToWin, clock } = duelRulesOf(newest('duel'));
  return (
    <section className="stack">
      <h2>Duel</h2>
      <p>
        Two heroes, picked unseen, take one turn each, with the attacks and skills of a Hunt. Either may block
        any blow, and nobody flees. The Sorceress heals at most {healsPerBout} times a bout. The dice choose
        who starts, the loser of a bout starts the next, and {boutsToWin} bouts win.
      </p>
      <p>
        Between people a turn has {clock.usual} seconds. Then your hero attacks, and {TIMEOUTS_TO_FORFEIT}{' '}
        such turns in a row lose. The weaker hero has the extra HP that makes a bout even under best play:
      </p>
      <Figures
        of={heroes.map((hero) => ({
          name: capitalised(hero),
          picture: `figures/${hero}-red`,
          numbers: Object.fromEntries(
            heroes
              .filter((rival) => rival !== hero)
              .map((rival) => [`vs ${capitalised(rival)}`, `+${handicapOf(hero, rival, newest('duel'))}`]),
          ),
        }))}
      />
    </section>
  );
}

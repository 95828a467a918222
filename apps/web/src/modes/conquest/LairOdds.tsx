import { type Conquest, rulesOf, type Side } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { unitsOf } from '@lairlands/core/conquest/units';
import type { ReactNode } from 'react';
import { chanceText } from '../../ui/chanceText.ts';
import { useWorkerResult } from '../../worker/useWorkerResult.ts';
import styles from './LairOdds.module.css';

/** What a side's hero, as it stands, can expect of one turn in a lair. */
export function LairOdds({ state, side, at }: { state: Conquest; side: Side; at: Coord }): ReactNode {
  const hero = unitsOf(state, side).find(({ kind }) => kind === 'hero');
  const { rounds } = rulesOf(state).fight;
  const monster = state.lairs[at]?.monster;
  const position = hero &&
    monster && {
      hero: state.sides[side].hero.kind,
      monster: monster.kind,
      heroHP: Math.ceil(hero.hp),
      monsterHP: monster.hp,
    };
  const { answer, stale } = useWorkerResult('oddsWithin', position && [rounds, position]);
  if (!position) return null;
  return (
    <small className={styles.lairOdds}>
      {answer && !stale ? (
        <>
          Fighting all {rounds} rounds: <b>{chanceText(answer.slay)}</b> to slay it,{' '}
          <b>{chanceText(answer.die)}</b> to die
        </>
      ) : (
        'Working out the odds…'
      )}
    </small>
  );
}

import { type HeroPick, keysOf } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import type { DelveRules } from '@lairlands/core/delve';
import type { PersonalBest } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { HeroCards } from '../../shared/heroes/HeroCards.tsx';
import { reachText } from '../reachText.ts';
import styles from './DelveHeroes.module.css';
import { FirstActions } from './FirstActions.tsx';

interface Props {
  readonly rules: DelveRules;
  /** The one hero of a daily Delve. */
  readonly only?: HeroKind;
  /** The guest's bests at the chosen depth. */
  readonly bests?: readonly PersonalBest[];
  readonly busy: boolean;
  readonly onPick: (pick: HeroPick) => void;
}

/** The heroes as they set out. One click picks one. */
export function DelveHeroes({ rules: { fight }, only, bests = [], busy, onPick }: Props): ReactNode {
  return (
    <HeroCards
      heroes={only ? [only] : keysOf(fight.heroes)}
      call="Delve as"
      statsOf={(hero) => ({ HP: fight.heroes[hero].hp, Dice: fight.heroes[hero].dice })}
      busy={busy}
      onPick={onPick}
    >
      {(hero) => {
        const best = bests.find((each) => each.hero === hero);
        return (
          <>
            <FirstActions rules={fight} hero={hero} />
            {best && (
              <small className={styles.heroBest}>
                Your best: <b>{best.score}</b> · {reachText(best)}
              </small>
            )}
          </>
        );
      }}
    </HeroCards>
  );
}

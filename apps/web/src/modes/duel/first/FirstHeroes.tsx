import { capitalised, type Ruled } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import { duelRulesOf, handicapOf } from '@lairlands/core/duel';
import type { ReactNode } from 'react';
import { BattleHeroCards } from '../../shared/heroes/BattleHeroCards.tsx';
import type { HeroesProps } from '../HeroesProps.ts';
import styles from './FirstHeroes.module.css';

function describeHandicaps(hero: HeroKind, ruled: Ruled): string {
  const extras = duelRulesOf(ruled)
    .heroes.filter((rival) => handicapOf(hero, rival, ruled) > 0)
    .map((rival) => `+${handicapOf(hero, rival, ruled)} HP against the ${capitalised(rival)}`);
  return extras.join(', ') || 'Needs no extra HP against anyone';
}

export function FirstHeroes({ ruled, ...choosing }: HeroesProps): ReactNode {
  return (
    <BattleHeroCards {...choosing} heroes={duelRulesOf(ruled).heroes} speed={false}>
      {(hero) => <small className={styles.handicaps}>{describeHandicaps(hero, ruled)}</small>}
    </BattleHeroCards>
  );
}

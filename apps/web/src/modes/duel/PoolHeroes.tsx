import { type HeroPick, keysOf } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import {
  type DuelCard,
  describeDuelAction,
  duelActionOf,
  type PoolDuelRules,
  poolDuelRulesOf,
} from '@lairlands/core/duel/pool';
import { amountOf, UNTOUCHED } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { prefer } from '../../settings/preferences.ts';
import { ActionLines } from '../shared/dice/ActionLines.tsx';
import { HeroCards } from '../shared/heroes/HeroCards.tsx';
import type { HeroStats, Stat } from '../shared/heroes/StatBars.tsx';
import { span } from '../shared/numberText.ts';
import type { HeroesProps } from './HeroesProps.ts';

function statsOf(rules: PoolDuelRules, hero: HeroKind): HeroStats {
  const { hp, attack, guard } = rules.heroes[hero];
  const fresh = { ...UNTOUCHED, name: hero, hp, maxHP: hp };
  const rangeOf = ({ faces, effects: [effect] }: DuelCard): Stat => {
    if (!effect || !('base' in effect)) return 0;
    const amounts = faces.map((pips) => amountOf(effect, { doer: fresh, target: fresh, pips, spent: 0 }));
    const [min, max] = [Math.min(...amounts), Math.max(...amounts)];
    return [min + max, span({ min, max })];
  };
  return { HP: hp, Attack: rangeOf(attack), Guard: rangeOf(guard) };
}

/** The heroes of a Duel with a pool. One click picks one. */
export function PoolHeroes({ ruled, onPick, ...choosing }: HeroesProps): ReactNode {
  const rules = poolDuelRulesOf(ruled);
  const pick = (picked: HeroPick): void => {
    prefer({ knowsDuel: true });
    onPick(picked);
  };
  return (
    <HeroCards
      {...choosing}
      heroes={keysOf(rules.heroes)}
      statsOf={(hero) => statsOf(rules, hero)}
      onPick={pick}
    >
      {(hero) => (
        <ActionLines
          hero={hero}
          actions={(['attack', 'skill'] as const).map((id) => duelActionOf(rules, hero, id))}
          describe={describeDuelAction}
        />
      )}
    </HeroCards>
  );
}

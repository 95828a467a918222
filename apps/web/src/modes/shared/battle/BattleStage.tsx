import { type Battle, heroProfile, MONSTER_SKILL_CHANCE, monsterProfile } from '@lairlands/core/battle';
import type { ComponentProps, ReactNode } from 'react';
import { percent } from '../numberText.ts';
import type { Pair } from './Combatant.ts';
import { Stage } from './Stage.tsx';

interface Props extends Omit<ComponentProps<typeof Stage>, 'scene' | 'pair'> {
  readonly battle: Battle;
  readonly tint: 'blue' | 'red';
}

/** A hero against a monster, in its lair. */
export function BattleStage({
  battle: { hero, monster, monsterSkills, result },
  tint,
  ...rest
}: Props): ReactNode {
  const [own, its] = [heroProfile(hero.kind), monsterProfile(monster.kind)];
  const pair: Pair = [
    {
      ...hero,
      who: 'hero',
      tint,
      profile: own,
      maxHP: own.hitPoints,
      fate: result === 'won' || result === 'fled' ? result : undefined,
    },
    {
      ...monster,
      who: 'monster',
      tint: 'monster',
      profile: its,
      maxHP: its.hitPoints,
      skillNote: monsterSkills && `${percent(MONSTER_SKILL_CHANCE)} of attacks`,
      fate: result === 'lost' ? 'won' : undefined,
    },
  ];
  return <Stage scene={monster.kind} pair={pair} {...rest} />;
}

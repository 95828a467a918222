import { type Battle, heroProfile, MONSTER_SKILL_CHANCE, monsterProfile } from '@lairlands/core/battle';
import { type ComponentProps, type ReactNode, useMemo } from 'react';
import { percent } from '../numberText.ts';
import type { Pair } from './Combatant.ts';
import { Stage } from './Stage.tsx';

interface Props extends Omit<ComponentProps<typeof Stage>, 'scene' | 'pair'> {
  readonly battle: Battle;
  readonly tint: 'blue' | 'red';
}

function pairOf({ hero, monster, monsterSkills, result }: Battle, tint: Props['tint']): Pair {
  const [own, its] = [heroProfile(hero.kind), monsterProfile(monster.kind)];
  return [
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
}

/** A hero against a monster, in its lair. */
export function BattleStage({ battle, tint, ...rest }: Props): ReactNode {
  const pair = useMemo(() => pairOf(battle, tint), [battle, tint]);
  return <Stage scene={battle.monster.kind} pair={pair} {...rest} />;
}

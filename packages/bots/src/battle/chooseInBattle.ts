import {
  type Battle,
  type BattleChoice,
  heroProfile,
  legalChoices,
  monsterProfile,
} from '@lairlands/core/battle';
import { chanceToDeal, chanceToFall, meanDamage, prospectOf } from './reckon.ts';

// In points of damage to the monster.
const KILL = 45;
const DEATH = 150;
const OWN_HP = 0.9;

interface Weighed {
  readonly choice: BattleChoice;
  readonly merit: number;
  /** The chance to die in this round. */
  readonly risk: number;
}

/** The best attack or skill. `margin` is HP that the hero must keep for enemies on the map. */
export function bestBlow(battle: Battle, margin: number): Weighed {
  const hero = heroProfile(battle.hero.kind);
  const { chanceToHeal, healing } = monsterProfile(battle.monster.kind);
  const plain = meanDamage(prospectOf(hero, 'attack'), battle.monster.hp);

  const weigh = (choice: 'attack' | 'skill'): Weighed => {
    const prospect = prospectOf(hero, choice);
    const cost = choice === 'skill' ? (hero.skill.cost ?? 0) : 0;
    const gain = Math.min(prospect.mending, hero.hitPoints - battle.hero.hp) - cost;
    const kills = chanceToDeal(prospect, battle.monster.hp);
    const healed = prospect.searing ? 0 : (chanceToDeal(prospect, 1) - kills) * chanceToHeal * healing.min;
    const risk =
      (1 - kills) ** battle.turnsLeft * chanceToFall(battle, Math.max(1, battle.hero.hp + gain - margin));
    const damage = meanDamage(prospect, battle.monster.hp) - healed + prospect.extraTurns * plain;
    return { choice, risk, merit: damage + kills * KILL + gain * OWN_HP - risk * DEATH };
  };
  const attack = weigh('attack');
  const skill = legalChoices(battle).includes('skill') ? weigh('skill') : attack;
  return skill.merit > attack.merit ? skill : attack;
}

export function chooseInBattle(battle: Battle, daring: number, margin: number): BattleChoice {
  const { choice, risk } = bestBlow(battle, margin);
  return risk > daring && legalChoices(battle).includes('flee') ? 'flee' : choice;
}

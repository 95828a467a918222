import { bandName, COST_OFFSET, outlook, pairsOf, searchRound, singlesOf } from '@lairlands/bots/delve';
import { type Dice, FairDice, newestRules, oneOf, shuffled } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import { delveRulesOf, depthOf, techniquesFor } from '@lairlands/core/delve';
import {
  type Adventurer,
  actionsIn,
  type Encounter,
  endRound,
  type Kit,
  RELICS,
  spendDie,
  startFight,
} from '@lairlands/core/fight';

export interface KitTrial {
  readonly seed: string;
  readonly hero: HeroKind;
}

/** Fights with one band and the same dice, which differ only in the hero's kit. */
export interface KitResults {
  readonly band: string;
  readonly fights: readonly { readonly features: readonly string[]; readonly logCost: number }[];
}

const ruled = { rules: newestRules('delve') };
const rules = delveRulesOf(ruled);
const KITS = 8;
const WIDTH = 8;
/** So that a bad fight is measured to its end. */
const SPARE_HP = 100;
const FIGHTING_RELICS = RELICS.filter(
  (relic) => !['revives', 'campsTwice', 'learnsSharp'].includes(rules.fight.relics[relic].power.type),
);

/** About what a hero has on that floor. */
function randomKit(hero: HeroKind, floor: number, dice: Dice): Kit {
  const techniques = shuffled(dice, techniquesFor(rules, hero)).slice(0, dice.between(floor > 0 ? 2 : 0, 3));
  const relics = shuffled(dice, FIGHTING_RELICS).slice(0, dice.between(floor, 1 + 2 * floor));
  const kit = { techniques, relics, sharpened: [] };
  return { ...kit, sharpened: shuffled(dice, actionsIn(kit)).slice(0, dice.between(0, 1 + floor)) };
}

function costTo(hero: Adventurer, encounter: Encounter, seed: string): number {
  const diceOf = (round: number): Dice => new FairDice(seed, ['fight'], round);
  let dice = diceOf(0);
  let { fight } = startFight(rules.fight, hero, encounter, dice);
  const judge = outlook(rules.fight, fight);
  while (fight.result === 'undecided') {
    const { spends, untilRoll } = searchRound(rules.fight, fight, { judge, width: WIDTH });
    for (const spend of spends.slice(0, untilRoll)) ({ fight } = spendDie(rules.fight, fight, spend, dice));
    if (untilRoll || fight.result !== 'undecided') continue;
    dice = diceOf(fight.round);
    ({ fight } = endRound(rules.fight, fight, dice));
  }
  return Math.max(0, hero.hp - fight.hero.hp);
}

export function tryKits({ seed, hero: kind }: KitTrial): KitResults {
  const dice = new FairDice(seed, ['kits']);
  const floor = dice.between(0, rules.floors.length - 1);
  const { opening = [], bands = [], hard = [], boss = [] } = rules.floors[floor] ?? {};
  const foes = oneOf(dice, [...opening, ...bands, ...hard, boss, boss, boss]);
  const encounter = { foes, lot: 0, hardship: depthOf({ ...ruled, depth: rules.usualDepth }) };
  const maxHP = rules.fight.heroes[kind].hp + SPARE_HP;
  const hp = maxHP - dice.between(0, 40);
  const fights = Array.from({ length: KITS }, () => {
    const kit = randomKit(kind, floor, dice);
    const cost = costTo({ kind, name: 'Bot', hp, maxHP, kit }, encounter, seed);
    return { features: [...singlesOf(kit), ...pairsOf(kit)], logCost: Math.log(cost + COST_OFFSET) };
  });
  return { band: bandName(foes), fights };
}

import { type BattleStep, playChoice, startBattle, whyNotChoose } from '../../../battle/battle.ts';
import type { Dice } from '../../../dice/Dice.ts';
import { sure } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import type { Draft } from '../Draft.ts';
import { figureOf } from '../events.ts';
import { leaveLair } from '../lairs.ts';
import type { Coord } from '../map/coords.ts';
import { stepsBetween } from '../map/coords.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Fight, UnitState } from '../state.ts';
import { unitById } from '../units/units.ts';
import { beginForay } from './foray.ts';
import { aimedRule, type OrderRule, type Orders } from './Order.ts';

export const fight: OrderRule<Orders['fight']> = aimedRule({
  whyNot(state: Conquest, hero: UnitState, at: Coord): RefusalCode | undefined {
    const lair = state.lairs[at];
    if (hero.kind !== 'hero') return 'heroOnly';
    if (!lair) return 'noLair';
    if (state.round < lair.opens) return 'lairSealed';
    return stepsBetween(hero.at, at) === 1 ? undefined : 'notBesideLair';
  },

  carryOut(draft: Draft, hero: UnitState, at: Coord, dice: Dice): void {
    const { monster } = sure(draft.state.lairs[at], 'a lair');
    draft.setOrders(hero.id, 'done');
    draft.tell({ type: 'fightBegan', unit: figureOf(hero), at, monster: monster.name, kind: monster.kind });
    if (rulesOf(draft.state).forays) {
      beginForay(draft, hero, at, dice);
      return;
    }
    const step = startBattle({
      hero: { ...draft.state.sides[hero.side].hero, hp: Math.ceil(hero.hp) },
      monster,
      monsterSkills: true,
      lastRound: rulesOf(draft.state).fight.rounds,
    });
    record(draft, { lair: at, hero: hero.id }, step);
  },
});

export const battle: OrderRule<Orders['battle']> = {
  whyNot: (state, { choice }) => (state.fight ? whyNotChoose(state.fight.battle, choice) : 'noFight'),

  carryOut(draft: Draft, { choice }: Orders['battle'], dice: Dice): void {
    const current = sure(draft.state.fight, 'a fight');
    record(draft, current, playChoice(current.battle, choice, dice));
  },
};

function record(draft: Draft, { lair, hero }: Omit<Fight, 'battle'>, step: BattleStep): void {
  const unit = figureOf(unitById(draft.state, hero));
  for (const blow of step.events)
    draft.tell({ type: 'fought', unit, at: lair, monster: step.battle.monster.name, blow });
  const next = { lair, hero, battle: step.battle };
  if (step.battle.result) settle(draft, next);
  else draft.set({ fight: next });
}

function settle(draft: Draft, { lair: at, hero: id, battle: { hero, monster, result } }: Fight): void {
  draft.set({ fight: undefined });
  leaveLair(draft, id, at, {
    hp: hero.hp,
    lair: { ...sure(draft.state.lairs[at], 'a lair'), monster },
    result,
  });
}

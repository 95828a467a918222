import {
  type Battle,
  type BattleChoice,
  type BattleEvent,
  type BattleResult,
  type BattleStep,
  legalChoices,
  playChoice,
  startBattle,
  whyNotChoose,
} from '../../battle/battle.ts';
import type { Deed } from '../../battle/moves.ts';
import { type HeroKind, heroProfile, rollMonster } from '../../battle/roster.ts';
import { type Dice, oneOf } from '../../dice/Dice.ts';
import { sure } from '../../records.ts';
import { type Refusal, refuse } from '../../refusals.ts';
import { everyone, type Game, type Outcome, type Played } from '../Game.ts';
import type { HuntRules } from './rulesets.ts';

export interface HeroPick {
  readonly hero: HeroKind;
  readonly name: string;
}

export interface HuntTypes {
  readonly rules: HuntRules;
  /** A classic Hunt has no monster skills. */
  readonly options: { readonly classic: boolean };
  readonly pick: HeroPick;
  readonly state: Battle;
  readonly view: Battle;
  readonly order: { readonly type: BattleChoice };
  readonly event: BattleEvent;
}

const OUTCOMES: Record<BattleResult, Outcome> = {
  won: { winner: 0, reason: 'monsterSlain' },
  lost: { reason: 'heroFell' },
  fled: { reason: 'fled' },
  drawn: { reason: 'roundLimit' },
};

export const DEEDS_SEEN_BY_ALL: Record<Deed<unknown>['type'], typeof everyone> = {
  skillUsed: everyone,
  paid: everyone,
  missed: everyone,
  blocked: everyone,
  wounded: everyone,
  healed: everyone,
  extraTurn: everyone,
  caught: everyone,
};

function played({ battle, events }: BattleStep): Played<HuntTypes> {
  return { ok: true, state: battle, events };
}

export function hunt(rules: HuntRules): Game<HuntTypes> {
  return {
    rules,
    seats: 1,
    clock: { ...rules.clock, extraTime: () => 0 },
    witnesses: { ...DEEDS_SEEN_BY_ALL, roundBegan: everyone, battleEnded: everyone },
    admits: ({ hero }) => rules.heroes.includes(hero),

    start({ classic }: HuntTypes['options'], picks: readonly HeroPick[], dice: Dice): Played<HuntTypes> {
      const { hero, name } = sure(picks[0], 'the hunter’s pick');
      return played(
        startBattle({
          hero: { kind: hero, name, hp: heroProfile(hero).hitPoints },
          monster: rollMonster(oneOf(dice, rules.monsters), dice),
          monsterSkills: !classic,
          lastRound: rules.lastRound,
        }),
      );
    },

    play(battle: Battle, { type }: HuntTypes['order'], dice: Dice): Played<HuntTypes> | Refusal {
      const reason = whyNotChoose(battle, type);
      return reason ? refuse(reason) : played(playChoice(battle, type, dice));
    },

    turn: ({ round }) => ({ number: round, seat: 0 }),
    outcome: ({ result }) => result && OUTCOMES[result],
    view: (battle) => battle,
    pass: () => ({ type: 'attack' }),
    spectatorDelay: () => 0,
    legalOrders: (battle) => legalChoices(battle).map((type) => ({ type })),
    standing: ({ round, hero, monster }) => ({
      round,
      contenders: [
        { seat: 0, name: hero.name, kind: hero.kind, score: hero.hp },
        { name: monster.name, kind: monster.kind, score: monster.hp },
      ],
    }),
  };
}

import type { Dice } from '../../../dice/Dice.ts';
import type { FightStep } from '../../../fight/events.ts';
import type { Fight, Spend } from '../../../fight/Fight.ts';
import type { Intent } from '../../../fight/FightRules.ts';
import { intentOf } from '../../../fight/intents.ts';
import { loadoutOf } from '../../../fight/loadout.ts';
import { newFoe } from '../../../fight/newFoe.ts';
import { foreseeReply } from '../../../fight/reply.ts';
import { nextRound, spendDie, startFight } from '../../../fight/rounds.ts';
import { foreseeSpend, whyNotSpend } from '../../../fight/spend.ts';
import { sure } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import type { Ruled } from '../../Ruleset.ts';
import { score } from '../ages/trials.ts';
import { Draft } from '../Draft.ts';
import { figureOf } from '../events.ts';
import { adventurerOf, leaveLair } from '../lairs.ts';
import type { Coord } from '../map/coords.ts';
import type { ForayRules } from '../rules/Ruleset.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Foray, Lair, UnitState } from '../state.ts';
import { unitById } from '../units/units.ts';
import type { OrderRule, Orders } from './Order.ts';

export function forayRulesOf(ruled: Ruled): ForayRules {
  return sure(rulesOf(ruled).forays, 'lair fights with dice');
}

/** What a lair's monster will do in each round of the next foray, unless it is hindered. */
export function intentsOfLair(ruled: Ruled, { monster, step = 0 }: Lair): Intent[] {
  const { cards, hardship } = forayRulesOf(ruled);
  const foe = { ...newFoe(cards, hardship, monster.kind, 0, 0), ...monster, step };
  return Array.from({ length: rulesOf(ruled).fight.rounds }, (_, ahead) =>
    intentOf(cards, { round: 1, hardship }, foe, ahead),
  );
}

/** The first roll of a fight with a lair's monster, which keeps its wounds and its place in its pattern. */
function openForay(state: Conquest, hero: UnitState, at: Coord, dice: Dice): FightStep {
  const { cards, hardship } = forayRulesOf(state);
  const { monster, step = 0 } = sure(state.lairs[at], 'a lair');
  const { fight, events } = startFight(
    cards,
    adventurerOf(state, hero),
    { foes: [monster.kind], hardship, lot: 0 },
    dice,
  );
  return {
    fight: { ...fight, foes: fight.foes.map((foe) => ({ ...foe, ...monster, step })) },
    events: events.filter(({ type }) => type !== 'fightBegan'),
  };
}

export function beginForay(draft: Draft, hero: UnitState, at: Coord, dice: Dice): void {
  record(draft, { lair: at, hero: hero.id }, openForay(draft.state, hero, at, dice));
}

/** A lair has one monster, so a spend need not name it. */
function aimed(state: Conquest, fight: Fight, { die, action }: Orders['spend']): Spend {
  const { actions } = loadoutOf(forayRulesOf(state).cards, fight.hero);
  return actions.find(({ id }) => id === action)?.aimed ? { die, action, target: 0 } : { die, action };
}

export const spend: OrderRule<Orders['spend']> = {
  whyNot(state: Conquest, order: Orders['spend']): RefusalCode | undefined {
    const fight = state.foray?.fight;
    return fight ? whyNotSpend(forayRulesOf(state).cards, fight, aimed(state, fight, order)) : 'noFight';
  },

  carryOut(draft: Draft, order: Orders['spend'], dice: Dice): void {
    const { state } = draft;
    const foray = sure(state.foray, 'a foray');
    record(
      draft,
      foray,
      spendDie(forayRulesOf(state).cards, foray.fight, aimed(state, foray.fight, order), dice),
    );
  },
};

/** All that a spend does, short of the dice that it rolls and of leaving the lair. Undefined if it would be refused. */
export function foreseeInForay(
  state: Conquest,
  order: Orders['spend'],
): Pick<Draft, 'state' | 'events'> | undefined {
  const { foray } = state;
  if (foray?.fight.result !== 'undecided' || spend.whyNot(state, order)) return undefined;
  const draft = new Draft(state);
  tell(draft, foray, foreseeSpend(forayRulesOf(state).cards, foray.fight, aimed(state, foray.fight, order)));
  return { state: draft.state, events: draft.events };
}

export const endRound: OrderRule<Orders['endRound']> = {
  whyNot: ({ foray }) => (foray ? undefined : 'noFight'),

  carryOut(draft: Draft, _: unknown, dice: Dice): void {
    const { cards } = forayRulesOf(draft.state);
    const foray = sure(draft.state.foray, 'a foray');
    const { fight } = record(draft, foray, foreseeReply(cards, foray.fight));
    if (fight.result !== 'undecided') return;
    if (fight.round < rulesOf(draft.state).fight.rounds) record(draft, foray, nextRound(cards, fight, dice));
    else leave(draft);
  },
};

export const withdraw: OrderRule<Orders['withdraw']> = {
  whyNot({ foray }: Conquest): RefusalCode | undefined {
    if (!foray) return 'noFight';
    return foray.fight.round > 1 && foray.fight.spent.length === 0 ? undefined : 'midRound';
  },
  carryOut: (draft) => leave(draft),
};

function tell(draft: Draft, { lair, hero }: Omit<Foray, 'fight'>, { fight, events }: FightStep): Foray {
  const unit = figureOf(unitById(draft.state, hero));
  const { name: monster, kind } = sure(draft.state.lairs[lair], 'a lair').monster;
  for (const blow of events) draft.tell({ type: 'diced', unit, at: lair, monster, kind, blow });
  const foray = { lair, hero, fight };
  draft.set({ foray });
  return foray;
}

function record(draft: Draft, where: Omit<Foray, 'fight'>, step: FightStep): Foray {
  const foray = tell(draft, where, step);
  if (step.fight.result !== 'undecided') leave(draft);
  return foray;
}

function leave(draft: Draft): void {
  const { lair: at, hero: id, fight } = sure(draft.state.foray, 'a foray');
  const { hp, step } = sure(fight.foes[0], 'a monster');
  const lair = sure(draft.state.lairs[at], 'a lair');
  const unit = figureOf(unitById(draft.state, id));
  if (fight.result === 'undecided') draft.tell({ type: 'withdrew', unit, at });
  score(draft, 'hunt', unit.side, Math.max(0, lair.monster.hp - hp));
  draft.set({ foray: undefined });
  leaveLair(draft, id, at, {
    hp: fight.hero.hp,
    lair: { ...lair, monster: { ...lair.monster, hp }, step },
    result: fight.result,
  });
}

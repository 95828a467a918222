import { keysOf } from '@lairlands/core';
import { ACTIONS, type Fight, type FightEvent, type FightRules } from '@lairlands/core/fight';
import { z } from 'zod';
import { count, distinct, type EventSchemas, few, label } from './fieldSchemas.ts';
import { amount, face, fighter, fighterEvents, health, isWithinHealth } from './fighterSchemas.ts';

/** Above what any kit can bring together. The work of searching a round grows with them. */
const MOST_DICE = 12;
/** Some spends give a die back. */
const MOST_SPENDS = 2 * MOST_DICE;

export interface FightSchemas {
  readonly action: z.ZodType;
  readonly technique: z.ZodType;
  readonly relic: z.ZodType;
  readonly foeKind: z.ZodType;
  readonly band: z.ZodType;
  readonly spend: z.ZodType;
  readonly adventurer: z.ZodType;
  readonly fight: z.ZodType;
  readonly events: EventSchemas<FightEvent>;
}

function aimsAtItsFoes({ spent, foes }: Pick<Fight, 'spent'> & { foes: readonly unknown[] }): boolean {
  return spent.every(({ target = 0 }) => target < foes.length);
}

/** For a fight with the dice first, in any mode. */
export function fightSchemas(rules: FightRules, mostTechniques: number): FightSchemas {
  const share = z.number().positive().max(10);
  const round = count.min(1).max(rules.lastRound);
  const dice = z.array(face).max(MOST_DICE);
  const place = count.max(rules.mostFoes - 1);
  const who = z.union([z.literal('hero'), place]);
  const action = z.enum(ACTIONS);
  const technique = z.enum(keysOf(rules.techniques));
  const relic = z.enum(keysOf(rules.relics));
  const arrival = z.object({ kind: z.enum(keysOf(rules.foes)), name: label });
  const spend = z.object({ die: face, action, target: place.optional() });
  const next = z.object({ fewer: count.max(MOST_DICE), banked: dice, hexed: z.boolean() });

  const adventurer = z.object({
    ...health,
    kind: z.enum(keysOf(rules.heroes)),
    kit: z.object({
      techniques: distinct(technique, mostTechniques),
      sharpened: distinct(action, ACTIONS.length),
      relics: distinct(relic, relic.options.length),
    }),
  });
  const foe = arrival.extend({ ...fighter, step: few, might: amount, blows: few, seared: z.boolean() });
  const fight = z.object({
    round,
    hardship: z.object({ health: share, force: share, rageFrom: few, ambush: z.boolean() }),
    hero: adventurer.extend({ ...fighter, startHP: amount }).refine(isWithinHealth),
    foes: z.array(foe.refine(isWithinHealth)).min(1).max(rules.mostFoes),
    dice,
    unrolled: count.max(MOST_DICE),
    spent: z.array(spend).max(MOST_SPENDS),
    resting: z.partialRecord(action, few),
    next,
    result: z.enum(['won', 'lost', 'undecided']),
  });

  const [ofAnyone, ofFoe] = [z.object({ who }), z.object({ who: place })];
  return {
    action,
    technique,
    relic,
    spend,
    foeKind: arrival.shape.kind,
    band: z.array(arrival.shape.kind).max(rules.mostFoes),
    adventurer: adventurer.refine(isWithinHealth),
    fight: fight.refine(aimsAtItsFoes, { path: ['spent'] }),
    events: {
      ...fighterEvents(who),
      fightBegan: z.object({ foes: z.array(arrival).min(1).max(rules.mostFoes) }),
      rolled: z.object({ round, dice }),
      spent: spend,
      diceChanged: z.object({ dice }),
      nextRollChanged: z.object({ by: who, change: z.enum(['tire', 'bank', 'hex']), next }),
      dodged: ofAnyone,
      fell: ofAnyone,
      perished: ofAnyone,
      strengthened: ofAnyone.extend({ amount }),
      roundEnded: z.object({}),
      acted: ofFoe.extend({ step: few, wrathful: z.boolean() }),
      stoodStunned: ofFoe,
      trickWorked: ofFoe,
      summoned: arrival.extend({ who: place, hp: amount }),
      sealed: z.object({ action }),
      relicWorked: z.object({ relic }),
      fightEnded: z.object({ result: z.enum(['won', 'lost']) }),
    },
  };
}

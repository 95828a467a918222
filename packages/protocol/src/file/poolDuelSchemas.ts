import { isTableEvent, keysOf, type Ruled, type TableEvent } from '@lairlands/core';
import {
  type DuelCard,
  type DuelEffect,
  foreseeTake,
  isDrafting,
  type PoolDuel,
  type PoolDuelEvent,
  type PoolDuelOrder,
  type PoolDuelRules,
  poolDuelRulesOf,
  whyNotDuelOrder,
} from '@lairlands/core/duel/pool';
import { z } from 'zod';
import {
  count,
  distinct,
  type EventSchemas,
  type FileStep,
  type GameSchemas,
  rulesFieldSchema,
  seat,
  TABLE_EVENTS,
} from './fieldSchemas.ts';
import { face, fighter, fighterEvents, isWithinHealth } from './fighterSchemas.ts';

/** Far above what one take sets off. Each is played out on the stage. */
const MOST_EVENTS_A_STEP = 40;

function diceAddedBy(effect: DuelEffect): number {
  if (effect.type === 'gain') return effect.faces.length;
  if (effect.type === 'reshape') return effect.into === 'halves' ? 2 : 1;
  return effect.type === 'bank' ? 1 : 0;
}

/** The most dice that can pass through one pool. A technique has one owner, but both heroes may have the same skill. */
function mostDiceOf({ pool, heroes, techniques }: PoolDuelRules): number {
  const addedBy = (...cards: DuelCard[]): number =>
    cards.flatMap(({ effects }) => effects).reduce((sum, effect) => sum + diceAddedBy(effect), 0);
  const bySkill = Math.max(...Object.values(heroes).map(({ skill }) => addedBy(skill)));
  return pool + 2 * bySkill + addedBy(...Object.values(techniques));
}

function isLowestFirst(dice: readonly number[]): boolean {
  return dice.every((die, index) => die >= (dice[index - 1] ?? die));
}

/** Until it is won, both heroes stand and there is something to draft or take. */
function canGoOn(duel: PoolDuel): boolean {
  if (duel.winner !== undefined) return !isDrafting(duel);
  const [open, closed] = isDrafting(duel) ? [duel.offer, duel.dice] : [duel.dice, duel.offer];
  return open.length > 0 && closed.length === 0 && Object.values(duel.heroes).every(({ hp }) => hp > 0);
}

function ordersIn(events: readonly PoolDuelEvent[]): (PoolDuelOrder & { who: number })[] {
  return events.flatMap((event): (PoolDuelOrder & { who: number })[] => {
    if (event.type === 'taken') return [{ ...event, type: 'take' }];
    return event.type === 'drafted' ? [{ ...event, type: 'draft' }] : [];
  });
}

/** All that decides how many ways a pool can still go. */
function choicesIn({ dice, banked, heroes }: PoolDuel): string {
  const used = Object.values(heroes).map(({ spent }) => spent.map(({ action }) => action));
  return JSON.stringify([dice, banked, used]);
}

/** A pool runs down as its takes say, and none comes twice. Damage and rolls are left to the dice check. */
function leadsTo(rules: PoolDuelRules, before: PoolDuel, order: PoolDuelOrder, after: PoolDuel): boolean {
  const foreseen = order.type === 'take' ? foreseeTake(rules, before, order).duel : before;
  const onward = after.bout - before.bout || after.pool - before.pool;
  if (onward === 0) return choicesIn(after) === choicesIn(foreseen);
  return onward > 0 && after.banked.length === 0 && after.dice.length <= rules.pool + foreseen.banked.length;
}

/** The stage works each take out again, and the review searches it, so it must be one that a real Duel could have. */
function followsFrom(
  rules: PoolDuelRules,
  before: PoolDuel | undefined,
  step: FileStep,
  after: PoolDuel,
): boolean {
  if (step.events.length > MOST_EVENTS_A_STEP || step.events.some((event) => 'only' in event)) return false;
  const events = step.events.filter((event) => !isTableEvent(event)) as PoolDuelEvent[];
  if (!step.patch.game) return events.length === 0;
  if (!before) return isDrafting(after) && events.every(({ type }) => type === 'draftBegan');
  const [order, another] = ordersIn(events);
  return (
    order?.who === before.active &&
    !another &&
    !whyNotDuelOrder(rules, before, order) &&
    after.turn === before.turn + 1 &&
    leadsTo(rules, before, order, after)
  );
}

function followsInTurn(rules: PoolDuelRules): GameSchemas['follows'] {
  let last: PoolDuel | undefined;
  return (step, position) => {
    const [before, after] = [last, position as PoolDuel];
    // The reader changes its one position in place.
    if (step.patch.game) last = JSON.parse(JSON.stringify(after));
    return followsFrom(rules, before, step, after);
  };
}

export function poolDuelSchemas(ruled: Ruled): GameSchemas {
  const rules = poolDuelRulesOf(ruled);
  const mostBouts = 2 * rules.boutsToWin - 1;
  const mostDice = mostDiceOf(rules);
  const bout = count.min(1).max(mostBouts);
  const pool = count.max(rules.lastPool);
  const dice = z.array(face).max(mostDice).refine(isLowestFirst);
  const technique = z.enum(keysOf(rules.techniques));
  const offer = distinct(technique, rules.laidOut);
  const take = z.object({ die: face, action: z.enum(['attack', 'guard', 'skill', ...technique.options]) });
  const duellist = z
    .object({
      ...fighter,
      kind: z.enum(keysOf(rules.heroes)),
      techniques: distinct(technique, mostBouts),
      spent: z.array(take).max(mostDice),
      bouts: count.max(rules.boutsToWin),
    })
    .refine(isWithinHealth, { path: ['hp'] });

  const events: EventSchemas<PoolDuelEvent | TableEvent> = {
    ...TABLE_EVENTS,
    ...fighterEvents(seat),
    draftBegan: z.object({ bout, opener: seat, offer }),
    drafted: z.object({ who: seat, technique }),
    poolRolled: z.object({ pool, opener: seat, dice }),
    taken: take.extend({ who: seat }),
    diceChanged: z.object({ dice }),
    banked: z.object({ face }),
    takesAgain: z.object({ who: seat }),
    fell: z.object({ who: seat }),
    lastPoolEnded: z.object({}),
    boutEnded: z.object({ bout, winner: seat }),
  };
  return {
    whole: z.object({
      rules: rulesFieldSchema(ruled),
      heroes: z.strictObject({ 0: duellist, 1: duellist }),
      bout,
      offer,
      pool,
      dice,
      banked: z.array(face).max(mostDice - rules.pool),
      opener: seat,
      // Each bout has two drafts, and a take for each die.
      turn: count.max(1 + mostBouts * (2 + rules.lastPool * mostDice)),
      active: seat,
      winner: seat.optional(),
    }),
    fields: {},
    together: z.custom<PoolDuel>().refine(canGoOn, { path: ['pool'] }),
    events,
    follows: followsInTurn(rules),
  };
}

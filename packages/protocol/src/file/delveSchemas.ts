import { keysOf, type Ruled, type TableEvent } from '@lairlands/core';
import {
  type DelveEvent,
  type DelveRules,
  delveRulesOf,
  pathOf,
  ROOM_KINDS,
  type Run,
  roomsPerFloor,
} from '@lairlands/core/delve';
import { z } from 'zod';
import {
  count,
  distinct,
  type EventSchemas,
  few,
  type GameSchemas,
  label,
  outcome,
  rulesFieldSchema,
  seat,
} from './fieldSchemas.ts';
import { type FightSchemas, fightSchemas } from './fightSchemas.ts';

const MOST_OFFERS = 12;

const TABLE_EVENTS: EventSchemas<TableEvent> = {
  joined: z.object({ seat }),
  picked: z.object({ seat }),
  drawOffered: z.never(),
  drawDeclined: z.never(),
  timedOut: z.never(),
  ended: z.object({ outcome }),
};

function offerSchema({ bargains }: DelveRules, { technique, relic }: FightSchemas): z.ZodType {
  const offer = z.object({ price: few.optional(), taken: z.literal(true).optional() });
  return z.discriminatedUnion('type', [
    offer.extend({ type: z.literal('technique'), technique }),
    offer.extend({ type: z.literal('relic'), relic }),
    offer.extend({ type: z.literal('heal'), amount: few }),
    offer.extend({ type: z.literal('sharpen') }),
    offer.extend({ type: z.literal('bargain'), bargain: z.enum(keysOf(bargains)), relic: relic.optional() }),
  ]);
}

/** The rooms that were entered lie on the map, and every door leads to a room. */
function keepsToMap(run: Run): boolean {
  const { map, floor, visits, stage } = run;
  const path = pathOf(run);
  return (
    visits.length >= floor * map.length &&
    (stage.type === 'doors' ? path.length < map.length : path.length > 0) &&
    path.every((lane, row) => map[row]?.[lane]) &&
    map.every((rooms, row) => rooms.every(({ doors }) => doors.every((lane) => map[row + 1]?.[lane])))
  );
}

/** The review searches each turn that ends in a fight, so a file must not go through its turns again and again. */
function neverTurnsBack(): (run: Run) => boolean {
  let reached = 0;
  return ({ turn }) => {
    const before = reached;
    reached = turn;
    return turn >= before;
  };
}

export function delveSchemas(ruled: Ruled): GameSchemas {
  const rules = delveRulesOf(ruled);
  const parts = fightSchemas(rules.fight, rules.mostTechniques);
  const { action, relic, foeKind, band, spend, adventurer, fight } = parts;
  const rooms = rules.floors.length * roomsPerFloor(rules);
  const lanes = Math.max(...rules.rows.flat().map(({ length }) => length));
  const lane = count.max(lanes - 1);
  const kind = z.enum(ROOM_KINDS);
  const floor = count.max(rules.floors.length - 1);
  const depth = count.min(1).max(rules.depths.length);
  const offer = offerSchema(rules, parts);
  const offers = z.array(offer).max(MOST_OFFERS);
  const room = z.object({ kind, foes: band, doors: distinct(lane, lanes) });

  const events: EventSchemas<DelveEvent | TableEvent> = {
    ...TABLE_EVENTS,
    ...parts.events,
    descended: z.object({ floor, hp: few, maxHP: few, healed: few }),
    entered: z.object({ kind, lane }),
    looted: z.object({ gold: few }),
    offered: z.object({ offers }),
    took: z.object({ offer, action: action.optional() }),
    tookBack: spend,
    walkedOn: z.object({}),
    hinted: z.object({}),
  };
  return {
    whole: z.object({}),
    fields: {
      rules: rulesFieldSchema(ruled),
      depth,
      hero: adventurer,
      gold: count.max(100_000),
      floor,
      map: z.array(z.array(room).min(1).max(lanes)).length(roomsPerFloor(rules)),
      visits: z.array(z.object({ kind, lane, foes: band, lost: few, rounds: few })).max(rooms),
      stage: z.discriminatedUnion('type', [
        z.object({ type: z.literal('doors') }),
        z.object({ type: z.literal('fight'), fight, rolled: fight, undos: few }),
        z.object({ type: z.enum(['hoard', 'spoils', 'camp', 'trader', 'shrine']), offers, picks: few }),
      ]),
      met: distinct(foeKind, keysOf(rules.fight.foes).length),
      seen: distinct(relic, keysOf(rules.fight.relics).length),
      // A room takes a turn to enter, one for each round, and at most two to choose its rewards.
      turn: count.max(1 + rooms * (rules.fight.lastRound + 3)),
      hinted: z.literal(true).optional(),
      result: z.enum(['won', 'lost', 'fled']).optional(),
      sharedSeed: label.optional(),
    },
    together: z
      .custom<Run>()
      .refine(keepsToMap, { path: ['map'] })
      .refine(neverTurnsBack(), { path: ['turn'] }),
    events,
    options: z.object({
      depth,
      daily: z
        .object({ day: z.iso.date(), hero: z.enum(keysOf(rules.fight.heroes)), commitment: label })
        .optional(),
    }),
  };
}

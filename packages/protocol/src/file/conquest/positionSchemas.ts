import { keysOf } from '@lairlands/core';
import { type ConquestRules, GLORY_SOURCES, MAP_SIZES } from '@lairlands/core/conquest';
import { TERRAIN_MARKS } from '@lairlands/core/conquest/map';
import { z } from 'zod';
import { battle, monster } from '../battleSchemas.ts';
import {
  absent,
  count,
  distinct,
  type FieldSchemas,
  few,
  label,
  MOST_MARKS,
  outcome,
  rulesFieldSchema,
} from '../fieldSchemas.ts';
import { isFields } from '../PatchMeter.ts';
import { hp, type PartSchemas, side, tile, trial, unitId } from './partSchemas.ts';

const WIDEST_MAP = Math.max(...MAP_SIZES);
const MARKS: readonly string[] = Object.values(TERRAIN_MARKS);

const terrain = z
  .array(z.string().min(1).max(WIDEST_MAP))
  .min(1)
  .max(WIDEST_MAP)
  .refine((rows) =>
    rows.every((row) => row.length === rows[0]?.length && [...row].every((mark) => MARKS.includes(mark))),
  );
const serial = z.string().regex(/^\d\d?$/);
/** Two players who feed each other kills could pass a thousand. */
const glory = count.max(10_000);
const tally = z.object({ glory, income: z.number(), army: few });
export const duty = z.discriminatedUnion('type', [
  z.object({ type: z.literal('march'), to: tile, fresh: z.boolean().optional() }),
  z.object({ type: z.literal('work') }),
  z.object({ type: z.literal('ended'), why: z.enum(['arrived', 'danger', 'blocked', 'noWork']) }),
]);

function bySide(each: z.ZodType): z.ZodType {
  return z.object({ blue: each, red: each });
}

/** A field that exists only with some part of the ruleset. */
function onlyWith(feature: unknown, schema: z.ZodType | undefined): z.ZodType {
  return feature && schema ? schema.optional() : absent;
}

function sideSchema(rules: ConquestRules, { art, foray }: PartSchemas): z.ZodType {
  return z.object({
    faction: z.enum(keysOf(rules.factions)),
    hero: z.object({ kind: z.enum(keysOf(rules.heroes)), name: label }),
    capital: tile,
    gold: z.number(),
    glory,
    siege: few,
    skillReady: few,
    heroReturns: few.optional(),
    unitsRaised: count,
    arts: onlyWith(rules.arts, distinct(art, keysOf(rules.arts ?? {}).length)),
    studied: few.optional(),
    decree: onlyWith(rules.decrees, z.enum(['force', 'spent'])),
    level: onlyWith(foray, few),
    gifts: onlyWith(foray, foray && z.array(foray.technique)),
    renown: z.partialRecord(z.enum(GLORY_SOURCES), glory).optional(),
  });
}

export function positionSchemas(rules: ConquestRules, parts: PartSchemas): FieldSchemas {
  const { unitKind, monsterKind, wildKind, foray } = parts;
  const places = {
    cities: z.record(tile, z.object({ owner: side, name: label, busy: z.literal(true).optional() })),
    improved: z.record(tile, z.literal(true)),
    lairs: z.record(
      tile,
      z.object({ monster: monster.extend({ kind: monsterKind }), opens: few, step: few.optional() }),
    ),
    shrines: z.record(tile, side),
  };
  const unit = z.object({
    id: unitId,
    side,
    kind: unitKind,
    at: tile,
    hp,
    arrows: few.optional(),
    jobs: few.optional(),
    orders: z.enum(['moved', 'done', 'again']).optional(),
  });
  const inLair = z.object({ lair: tile, hero: unitId });
  // Wounds are a sum of fractions, which may pass the whole by a hair.
  const wild = z.object({
    kind: wildKind,
    hp,
    to: tile,
    wounds: bySide(
      z
        .number()
        .min(0)
        .max(2 * MOST_MARKS),
    ),
  });
  return {
    rules: rulesFieldSchema({ rules: rules.version }),
    terrain,
    gloryGoal: rules.gloryGoal ? few : absent,
    round: count.min(1).max(rules.lastRound + 1),
    starter: side,
    active: side,
    sides: bySide(sideSchema(rules, parts)),
    units: z.record(unitId, unit),
    stacks: z.record(tile, z.array(unitId).max(MOST_MARKS)),
    ...places,
    fight: onlyWith(!foray, inLair.extend({ battle })),
    foray: onlyWith(foray, foray && inLair.extend({ fight: foray.fight })),
    wilds: onlyWith(rules.wilds, z.record(tile, wild)),
    trials: onlyWith(rules.ages, z.record(serial, z.array(trial).max(rules.ages?.trialsEach ?? 0))),
    outcome: outcome.optional(),
    tallies: z.record(serial, bySide(tally)).optional(),
    fog: bySide(z.object({ ...places, aliases: z.record(unitId, unitId) })).optional(),
    standing: onlyWith(rules.standingOrders, bySide(z.record(unitId, duty).optional())),
    standingGiven: few.optional(),
    // A replay only counts the orders that could be taken back.
    undo: z.object({ used: few, orders: z.custom(isFields) }).optional(),
    duties: absent,
    seenBy: absent,
    canUndo: absent,
  };
}

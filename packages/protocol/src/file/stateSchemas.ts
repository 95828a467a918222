import { BOT_LEVELS, gameOf, keysOf, type Mode, type Ruled } from '@lairlands/core';
import {
  HERO_KINDS,
  heroProfile,
  LAST_ROUND,
  MONSTER_KINDS,
  monsterProfile,
  turnsPerRound,
} from '@lairlands/core/battle';
import { ALL_FACTIONS, MAP_SIZES, rulesOf, SIDES } from '@lairlands/core/conquest';
import { duelRulesOf, handicapOf, hasPool } from '@lairlands/core/duel';
import { z } from 'zod';
import { MODE_SCHEMAS } from '../modes.ts';
import { delveSchemas } from './delveSchemas.ts';
import {
  count,
  type FieldSchemas,
  few,
  type GameSchemas,
  label,
  MOST_MARKS,
  outcome,
  rulesFieldSchema,
  seat,
} from './fieldSchemas.ts';
import { poolDuelSchemas } from './poolDuelSchemas.ts';

const WIDEST_MAP = Math.max(...MAP_SIZES);

const side = z.enum(SIDES);
const tile = z.string().regex(/^[a-z][1-9]\d?$/);
const unitId = z.string().regex(/^[a-z]\d{1,3}$/);

const hero = z.object({ kind: z.enum(HERO_KINDS), name: label, hp: z.number().min(0).max(MOST_MARKS) });
const monster = hero.extend({ kind: z.enum(MONSTER_KINDS) });

// The solver's work grows with the turns left.
const battle = z
  .object({
    hero,
    monster,
    monsterSkills: z.boolean(),
    round: count.min(1).max(LAST_ROUND),
    lastRound: count.max(LAST_ROUND),
    turnsLeft: few,
    turnsTaken: few,
    result: label.optional(),
  })
  .refine(
    ({ hero, monster, turnsLeft }) =>
      turnsLeft <= turnsPerRound(heroProfile(hero.kind), monsterProfile(monster.kind)),
    { path: ['turnsLeft'] },
  );

function duelSchema(ruled: Ruled): z.ZodType {
  const { healsPerBout, boutsToWin } = duelRulesOf(ruled);
  const duellist = hero.extend({
    maxHP: count,
    healsLeft: count.max(healsPerBout).optional(),
    bouts: count.max(boutsToWin),
  });
  // The solver's work grows with the HP, and starts afresh for each other pair of totals.
  const heroes = z.object({ 0: duellist, 1: duellist }).refine(
    (both) =>
      ([0, 1] as const).every((own) => {
        const { kind, hp, maxHP } = both[own];
        return (
          hp <= maxHP &&
          maxHP === heroProfile(kind).hitPoints + handicapOf(kind, both[own === 0 ? 1 : 0].kind, ruled)
        );
      }),
    { path: ['maxHP'] },
  );
  return z.object({
    rules: rulesFieldSchema(ruled),
    heroes,
    bout: few,
    turn: count,
    active: seat,
    winner: seat.optional(),
  });
}

const tally = z.object({ glory: few, income: z.number(), army: few });

function conquestFields(ruled: Ruled): FieldSchemas {
  const rules = rulesOf(ruled);
  const sideState = z.object({
    faction: z.enum(keysOf(rules.factions)),
    hero: z.object({ kind: z.enum(keysOf(rules.heroes)), name: label }),
    capital: tile,
    gold: z.number(),
    glory: few,
    siege: few,
    skillReady: few,
  });
  const lairMonster = monster.extend({ kind: z.enum(keysOf(rules.lairs)) });
  return {
    rules: rulesFieldSchema(ruled),
    terrain: z.array(z.string().max(WIDEST_MAP)).max(WIDEST_MAP),
    gloryGoal: few,
    round: count.max(rules.lastRound + 1),
    starter: side,
    active: side,
    sides: z.object({ blue: sideState, red: sideState }),
    units: z.record(
      unitId,
      z.object({
        id: unitId,
        side,
        kind: z.enum([...keysOf(rules.units), 'hero']),
        at: tile,
        hp: hero.shape.hp,
        arrows: few.optional(),
        jobs: few.optional(),
      }),
    ),
    stacks: z.record(tile, z.array(unitId).max(MOST_MARKS)),
    cities: z.record(tile, z.object({ owner: side, name: label })),
    improved: z.record(tile, z.literal(true)),
    lairs: z.record(tile, z.object({ monster: lairMonster, opens: few })),
    shrines: z.record(tile, side),
    fight: z.object({ lair: tile, hero: unitId, battle }).optional(),
    tallies: z.record(z.string().regex(/^\d\d?$/), z.object({ blue: tally, red: tally })).optional(),
  };
}

export const GAME_SCHEMAS: Record<Mode, (ruled: Ruled) => GameSchemas> = {
  hunt: () => ({ whole: battle, fields: {} }),
  duel: (ruled) => (hasPool(ruled) ? poolDuelSchemas(ruled) : { whole: duelSchema(ruled), fields: {} }),
  delve: delveSchemas,
  conquest: (ruled) => ({ whole: z.object({}), fields: conquestFields(ruled) }),
};

/** The fields of the match around a game, which keeps the mode and rules that it was opened with. */
export function matchSchemas(
  mode: Mode,
  rules: number,
  options: z.ZodType = MODE_SCHEMAS[mode].options,
): FieldSchemas {
  const { seats, clock } = gameOf({ mode, rules });
  // A name is not held to the rules for new names, which may grow stricter than they were.
  const pick = z.object({ hero: hero.shape.kind, name: label, faction: z.enum(ALL_FACTIONS).optional() });
  const player = z.object({
    name: label,
    bot: z.enum(BOT_LEVELS).optional(),
    pick: pick.optional(),
    nonce: label.optional(),
    timeouts: few.optional(),
    reserve: z
      .number()
      .min(0)
      .max(clock.reserve ?? 0)
      .optional(),
  });
  return {
    mode: z.literal(mode),
    rules: z.literal(rules),
    options,
    seed: label,
    secret: label.optional(),
    commitment: label,
    players: z.array(player).max(seats),
    clock: count.optional(),
    deadline: z.number().optional(),
    outcome: outcome.optional(),
  };
}

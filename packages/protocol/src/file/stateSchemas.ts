import { BOT_LEVELS, gameOf, type Mode, type Ruled } from '@lairlands/core';
import { heroProfile } from '@lairlands/core/battle';
import { ALL_FACTIONS } from '@lairlands/core/conquest';
import { duelRulesOf, handicapOf, hasPool } from '@lairlands/core/duel';
import { z } from 'zod';
import { MODE_SCHEMAS } from '../modes.ts';
import { battle, hero } from './battleSchemas.ts';
import { conquestSchemas } from './conquest/conquestSchemas.ts';
import { delveSchemas } from './delveSchemas.ts';
import {
  absent,
  count,
  type FieldSchemas,
  few,
  type GameSchemas,
  label,
  outcome,
  rulesFieldSchema,
  seat,
} from './fieldSchemas.ts';
import { poolDuelSchemas } from './poolDuelSchemas.ts';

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

export const GAME_SCHEMAS: Record<Mode, (ruled: Ruled) => GameSchemas> = {
  hunt: () => ({ whole: battle, fields: {} }),
  duel: (ruled) => (hasPool(ruled) ? poolDuelSchemas(ruled) : { whole: duelSchema(ruled), fields: {} }),
  delve: delveSchemas,
  conquest: conquestSchemas,
};

/** The fields of the match around a game, which keeps the mode and rules that it was opened with. */
export function matchSchemas(
  mode: Mode,
  rules: number,
  options: z.ZodType = MODE_SCHEMAS[mode].options,
): FieldSchemas {
  const { seats, clock, positions } = gameOf({ mode, rules });
  // A name is not held to the rules for new names, which may grow stricter than they were.
  const pick = z.object({ hero: hero.shape.kind, name: label, faction: z.enum(ALL_FACTIONS).optional() });
  const player = z.object({
    name: label,
    account: z.literal([true, 'bot']).optional(),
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
    rated: z.literal(true).optional(),
    tournament: z.object({ id: label, arrival: count }).optional(),
    // Its position is never shown. Only the dice check reads it, and holds it to the game's first state.
    from: positions
      ? z.object({ turn: count, round: count, picks: z.array(pick).length(seats) }).optional()
      : absent,
    commitment: label,
    players: z.array(player).max(seats),
    clock: count.optional(),
    deadline: z.number().optional(),
    outcome: outcome.optional(),
  };
}

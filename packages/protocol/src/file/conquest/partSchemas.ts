import { keysOf } from '@lairlands/core';
import { type ConquestRules, SIDES, TRIALS } from '@lairlands/core/conquest';
import { z } from 'zod';
import { count, MOST_MARKS } from '../fieldSchemas.ts';
import { amount } from '../fighterSchemas.ts';
import { type FightSchemas, fightSchemas } from '../fightSchemas.ts';

export const side = z.enum(SIDES);
export const tile = z.string().regex(/^[a-z][1-9]\d?$/);
export const unitId = z.string().regex(/^[a-z]\d{1,4}$/);
export const hp = z.number().min(0).max(MOST_MARKS);
export const trial = z.object({ kind: z.enum(TRIALS), blue: amount, red: amount });

/** What positions and events are both made of. Nothing fits a part that the ruleset lacks. */
export interface PartSchemas {
  readonly unitKind: z.ZodType;
  readonly monsterKind: z.ZodType;
  readonly wildKind: z.ZodType;
  readonly art: z.ZodType;
  readonly age: z.ZodType;
  readonly foray?: FightSchemas;
}

export function partSchemas({ units, lairs, wilds, arts, ages, forays }: ConquestRules): PartSchemas {
  return {
    unitKind: z.enum([...keysOf(units), 'hero']),
    monsterKind: z.enum(keysOf(lairs)),
    wildKind: z.enum(keysOf(wilds?.kinds ?? {})),
    art: z.enum(keysOf(arts ?? {})),
    age: count.min(1).max(ages?.list.length ?? 0),
    foray:
      forays &&
      fightSchemas(
        { ...forays.cards, mostFoes: 1 },
        Math.max(...Object.values(forays.gifts).map(({ length }) => length)),
      ),
  };
}

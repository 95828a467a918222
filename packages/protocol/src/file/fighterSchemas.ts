import { CONDITIONS, type FighterEvent } from '@lairlands/core/fight';
import { z } from 'zod';
import { count, type EventSchemas, label } from './fieldSchemas.ts';

// What any fight with the dice first is made of, in a Delve or a Duel.

export const amount = count.max(1_000_000);
export const face = z.int().min(1).max(6);

export const health = { name: label, hp: amount, maxHP: amount.min(1) };
export const fighter = {
  ...health,
  ...Object.fromEntries(CONDITIONS.map((condition) => [condition, amount])),
  guard: amount,
  lost: amount,
};

export function isWithinHealth({ hp, maxHP }: { hp: number; maxHP: number }): boolean {
  return hp <= maxHP;
}

export function fighterEvents(who: z.ZodType): EventSchemas<FighterEvent> {
  const by = z.union([who, z.enum(['burning', 'poisoned', 'barbed', 'spill', 'price'])]);
  return {
    hurt: z.object({ who, by, lost: amount, blocked: amount, hp: amount, guard: amount }),
    guarded: z.object({ who, amount, guard: amount }),
    regained: z.object({ who, amount, hp: amount }),
    afflicted: z.object({ who, condition: z.enum(CONDITIONS), amount, total: amount }),
  };
}

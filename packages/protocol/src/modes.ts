import type { Mode, Modes } from '@lairlands/core';
import { BATTLE_CHOICES, HERO_CHOICES, HERO_KINDS } from '@lairlands/core/battle';
import { ALL_FACTIONS, ALL_RECRUITS, ARTS, MAP_SIZES, SPECTATOR_RULES } from '@lairlands/core/conquest';
import { delveRulesOf } from '@lairlands/core/delve';
import { ACTIONS, TECHNIQUES } from '@lairlands/core/fight';
import { z } from 'zod';
import { name } from './textSchemas.ts';

const heroPick = z.object({ hero: z.enum(HERO_KINDS), name });
const choice = z.enum(BATTLE_CHOICES);
const at = z.string().regex(/^[a-z][1-9]\d?$/);
const unit = z.string().regex(/^[a-z]\d{1,6}$/);
const action = z.enum(ACTIONS);
const die = z.int().min(1).max(6);
const art = z.enum(ARTS);
const duty = z.discriminatedUnion('type', [
  z.object({ type: z.literal('march'), to: at }),
  z.object({ type: z.literal('work') }),
]);
const place = z.int().min(0).max(99);
const { depths, usualDepth } = delveRulesOf({});

interface ModeSchemas<M extends Mode> {
  readonly options: z.ZodType<Modes[M]['options']> & { strict(): z.ZodType<Modes[M]['options']> };
  readonly pick: z.ZodType<Modes[M]['pick']>;
  readonly order: z.ZodType<Modes[M]['order']>;
}

export const MODE_SCHEMAS: { readonly [M in Mode]: ModeSchemas<M> } = {
  hunt: {
    options: z.object({ classic: z.boolean().default(false) }),
    pick: heroPick,
    order: z.object({ type: choice }),
  },
  duel: {
    options: z.object({}),
    pick: heroPick,
    order: z.discriminatedUnion('type', [
      z.object({ type: z.enum(HERO_CHOICES) }),
      z.object({ type: z.literal('draft'), technique: z.enum(TECHNIQUES) }),
      z.object({ type: z.literal('take'), die, action }),
    ]),
  },
  delve: {
    options: z.object({ depth: z.int().min(1).max(depths.length).default(usualDepth) }),
    pick: heroPick,
    order: z.discriminatedUnion('type', [
      z.object({ type: z.literal('enter'), lane: place }),
      z.object({ type: z.literal('spend'), die, action, target: place.optional() }),
      z.object({ type: z.literal('take'), offer: place, action: action.optional() }),
      z.object({ type: z.enum(['endRound', 'undo', 'leave', 'hint', 'giveUp']) }),
    ]),
  },
  conquest: {
    options: z.object({
      size: z.literal(MAP_SIZES).default(13),
      fog: z.boolean().default(false),
      spectators: z.enum(SPECTATOR_RULES).default('delayed'),
    }),
    pick: heroPick.extend({ faction: z.enum(ALL_FACTIONS) }),
    order: z.discriminatedUnion('type', [
      z.object({ type: z.enum(['move', 'act', 'skill', 'fight', 'toil']), unit, at }),
      z.object({ type: z.literal('battle'), choice }),
      z.object({ type: z.literal('recruit'), at, kind: z.enum(ALL_RECRUITS) }),
      z.object({ type: z.literal('disband'), unit }),
      z.object({ type: z.literal('spend'), die, action }),
      z.object({ type: z.literal('learn'), art }),
      z.object({ type: z.literal('decree'), unit: unit.optional(), art: art.optional() }),
      z.object({ type: z.literal('grow'), gift: z.enum(TECHNIQUES) }),
      z.object({ type: z.literal('assign'), unit, duty: duty.optional() }),
      z.object({ type: z.enum(['endTurn', 'undo', 'endRound', 'withdraw', 'proceed']) }),
    ]),
  },
};

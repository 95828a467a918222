import type { Ruleset } from '@lairlands/core';
import { HERO_KINDS, MONSTER_KINDS, type Skill } from '@lairlands/core/battle';
import { z } from 'zod';
import { count } from '../../file/fieldSchemas.ts';
import type { Rulebook } from '../../rulebook.ts';
import { exactly, named, noted, trusted } from '../names.ts';
import { mode, text } from '../parts.ts';

const range = z.object({ min: z.number(), max: z.number() });
const effect = trusted<Skill['outcomes'][number]['effects'][number]>(z.looseObject({ type: text }));

const skill = exactly<Skill>()(
  'Skill',
  'A move in a battle. One of its outcomes happens.',
  z.object({
    name: text,
    summary: text,
    cost: z.number().optional(),
    outcomes: z.array(z.object({ percent: z.number(), effects: z.array(effect) })),
  }),
);

const profile = z.object({
  title: text,
  hitPoints: z.number(),
  speed: z.number(),
  chanceToHit: z.number(),
  damage: range,
  skill,
  names: z.array(text).min(1),
});

const clock = exactly<Ruleset['clock']>()(
  'Clock',
  '`choices` and `usual` are seconds a turn, and the others milliseconds.',
  z.object({ choices: z.array(count), usual: count, reserve: count.optional(), abandonedAfter: count }),
);

const ruleset = named(
  'Ruleset',
  'Its further keys are the numbers and cards of its mode, which never change.',
  z.looseObject({ version: count, clock }),
);

const modeRules = z.object({
  seats: count,
  newest: count,
  rulesets: noted('Ruleset n is at n - 1.', z.array(ruleset)),
});

export const rulebook = exactly<Rulebook>()(
  'Rulebook',
  'Every number of the game.',
  z.object({
    modes: trusted<Rulebook['modes']>(z.record(mode, modeRules)),
    heroes: z.record(z.enum(HERO_KINDS), profile.extend({ chanceToBlock: z.number() })),
    monsters: z.record(z.enum(MONSTER_KINDS), profile.extend({ chanceToHeal: z.number(), healing: range })),
  }),
);

import { HERO_KINDS } from '@lairlands/core/battle';
import { FOES, RELICS } from '@lairlands/core/fight';
import { z } from 'zod';
import type { DailyDelve, DelveRecord } from '../../delves.ts';
import { count } from '../../file/fieldSchemas.ts';
import { exactly, named, noted } from '../names.ts';
import { date, flag, streak, text } from '../parts.ts';

const hero = z.enum(HERO_KINDS);
const result = z.object({ match: text, score: z.number(), rooms: count, rounds: count, won: z.boolean() });

const board = named(
  'DailyBoard',
  'The best runs of a day, by accounts.',
  z.object({ entries: z.array(result.extend({ rank: count, name: text, own: flag })), total: count }),
);

const run = named(
  'DailyRun',
  'The guest’s own run of a day.',
  z.object({
    match: text,
    finished: z.boolean(),
    result: result.optional(),
    rank: count.optional(),
    wouldRank: noted('For a guest with no account.', count).optional(),
    unranked: z.enum(['hinted', 'late', 'abandoned', 'second']).optional(),
  }),
);

const day = z.object({
  day: text,
  hero,
  commitment: text,
  rules: count,
  depth: count,
  board,
  run: run.optional(),
});

export const dailyDelve = exactly<DailyDelve>()(
  'DailyDelve',
  'Today’s daily Delve, and yesterday’s with its seed.',
  day.extend({ endsAt: date, msLeft: z.number(), streak, yesterday: day.extend({ seed: text }).optional() }),
);

export const delveRecord = exactly<DelveRecord>()(
  'DelveRecord',
  'The best run for each hero and depth, and what the guest’s runs have met.',
  z.object({
    bests: z.array(result.extend({ hero, depth: count })),
    book: z.object({ monsters: z.array(z.enum(FOES)), relics: z.array(z.enum(RELICS)) }),
  }),
);

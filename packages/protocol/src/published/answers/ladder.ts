import { z } from 'zod';
import { count } from '../../file/fieldSchemas.ts';
import type { BotToken, Ladder, OwnBot } from '../../ladder/messages.ts';
import { exactly, noted } from '../names.ts';
import { botLevel, text } from '../parts.ts';
import { leader, ranked, ratedMode } from './ratings.ts';

export const ownBots = exactly<{ bots: OwnBot[] }>()(
  'OwnBots',
  'The bots of an account.',
  z.object({
    bots: z.array(z.object({ handle: text, online: z.boolean(), ratings: z.record(ratedMode, ranked) })),
  }),
);

export const botToken = exactly<BotToken>()(
  'BotToken',
  'A bot’s bearer token, which is shown only this once.',
  z.object({ handle: text, token: text }),
);

export const ladder = exactly<Ladder>()(
  'Ladder',
  'Bot accounts, the best first. `own` marks the asker’s.',
  z.object({
    entries: z.array(leader.extend({ owner: text, provisional: z.boolean(), online: z.boolean() })),
    total: count,
    marks: noted('The fixed ratings of the built-in levels.', z.record(botLevel, z.number())),
  }),
);

import { keysOf } from '@lairlands/core';
import { z } from 'zod';
import { MODE_SCHEMAS } from './modes.ts';
import { code, matchSchema } from './schemas.ts';
import { CHEERS, type Channel } from './show.ts';

export const cheerSchema = matchSchema.extend({ cheer: z.enum(CHEERS) });
export const guessSchema = matchSchema.extend({ side: z.literal([0, 1]) });
export const channelSchema: z.ZodType<Channel> = z.object({
  tournament: code.optional(),
  mode: z.enum(keysOf(MODE_SCHEMAS)).optional(),
});

import { z } from 'zod';
import { RATED_MODES } from './ratedModes.ts';

export const leadersSchema = z.object({ mode: z.string().toLowerCase().pipe(z.enum(RATED_MODES)) });

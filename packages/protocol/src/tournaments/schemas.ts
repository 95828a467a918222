import { z } from 'zod';
import { code } from '../schemas.ts';

export const tournamentSchema = z.object({ tournament: code });

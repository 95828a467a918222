import { claimSchema } from '../accounts/schemas.ts';

export const newBotSchema = claimSchema.pick({ handle: true });

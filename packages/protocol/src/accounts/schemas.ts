import { z } from 'zod';
import { textSchema } from '../textSchemas.ts';
import { tidyHandle, whyNotHandle, whyNotPassword } from './credentials.ts';

/** A handle to look up, which is not held to the rules for new ones. */
export const knownHandle = z.string().max(100).transform(tidyHandle);

export const claimSchema = z.object({
  handle: textSchema(whyNotHandle, tidyHandle),
  password: textSchema(whyNotPassword, String),
});

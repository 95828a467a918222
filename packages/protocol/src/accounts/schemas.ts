import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { textSchema } from '../textSchemas.ts';
import {
  tidyHandle,
  tidyRecoveryCode,
  whyNotHandle,
  whyNotPassword,
  whyNotRecoveryCode,
} from './credentials.ts';

/** A handle to look up, which is not held to the rules for new ones. */
export const knownHandle = z.string().max(100).transform(tidyHandle);

const newPassword = textSchema(whyNotPassword, String);
/** A code point may be two units of UTF-16. */
const knownPassword = z.string().max(2 * LIMITS.passwordLength);
const base64url = z.string().regex(/^[\w-]+$/);
const passkeyId = base64url.max(1400);
const credential = z.object({ id: passkeyId, rawId: passkeyId, type: z.literal('public-key') });

export const claimSchema = z.object({ handle: textSchema(whyNotHandle, tidyHandle), password: newPassword });

/** What every way of signing in takes. */
export const entrySchema = z.object({ bearer: z.boolean().default(false), merge: z.boolean().default(true) });
export const signInSchema = entrySchema.extend({ handle: knownHandle, password: knownPassword });
export const recoverSchema = entrySchema.extend({
  handle: knownHandle,
  code: textSchema(whyNotRecoveryCode, tidyRecoveryCode),
  newPassword,
});
export const passkeySignInSchema = entrySchema.extend({
  credential: credential.extend({
    response: z.object({ clientDataJSON: base64url, authenticatorData: base64url, signature: base64url }),
  }),
});

/** For what a session alone may not do. */
export const passwordSchema = z.object({ password: knownPassword });
export const changePasswordSchema = passwordSchema.extend({ newPassword });
export const endSessionSchema = z.object({ id: z.string().max(64) });
export const addPasskeySchema = z.object({
  credential: credential.extend({
    response: z.object({ clientDataJSON: base64url, attestationObject: base64url }),
  }),
});
export const removePasskeySchema = z.object({ id: passkeyId });

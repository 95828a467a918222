import {
  changePasswordSchema,
  claimSchema,
  endSessionSchema,
  parse,
  passwordSchema,
} from '@lairlands/protocol';
import { type Request, Router } from 'express';
import type { Accounts } from '../../accounts/Accounts.ts';
import type { Sessions } from '../../accounts/Sessions.ts';
import type { Speech } from '../../guards/Speech.ts';
import { bearerTokens } from '../../guests/credentials.ts';
import type { Visitor } from '../../guests/Visitor.ts';
import type { Doorway } from '../Doorway.ts';
import { type AsGuest, requireAccount } from '../requireGuest.ts';

interface Deps {
  readonly asGuest: AsGuest;
  /** A banned account can still see to its own safety. */
  readonly evenIfBanned: AsGuest;
  readonly speech: Speech;
  readonly doorway: Doorway;
  readonly accounts: Accounts;
  readonly sessions: Sessions;
}

export function accountRoutes({ asGuest, evenIfBanned, speech, doorway, accounts, sessions }: Deps): Router {
  const asAccount = requireAccount(evenIfBanned);
  const visitorOf = (request: Request): Visitor =>
    doorway.visitorOf(request, { bearer: bearerTokens(request.headers).length > 0 });
  return Router()
    .post(
      '/account',
      asGuest(async (guest, request) => {
        const body = parse(claimSchema, request.body);
        if (!body.ok) return body;
        const [{ handle: name, password }, visitor] = [body.value, visitorOf(request)];
        const claimed =
          (await speech.whyNot(guest.id, 'handle', name)) ??
          (await accounts.claim(guest, name, password, visitor));
        if (!claimed.ok) return claimed;
        const { token, recoveryCode } = claimed;
        if (token) await doorway.admitOwner(request, visitor, { guest, token });
        return { ...(await doorway.greet({ id: guest.id, name, account: true })), recoveryCode };
      }),
    )
    .get(
      '/account',
      asAccount((guest) => accounts.read(guest)),
    )
    .post(
      '/account/sign-out',
      asAccount(async (_guest, request) => {
        const visitor = visitorOf(request);
        const admission = await sessions.signOut(visitor);
        return admission.ok ? doorway.admit(request, visitor, admission) : admission;
      }),
    )
    .post(
      '/account/password',
      asAccount(async (guest, request, caller) => {
        const body = parse(changePasswordSchema, request.body);
        if (!body.ok) return body;
        const { password, newPassword } = body.value;
        return (
          (await accounts.checkPassword(caller, password)) ??
          accounts.setPassword(guest, newPassword, caller.address)
        );
      }),
    )
    .post(
      '/account/recovery-code',
      asAccount(async (guest, request, caller) => {
        const body = parse(passwordSchema, request.body);
        if (!body.ok) return body;
        return (
          (await accounts.checkPassword(caller, body.value.password)) ?? accounts.renewRecoveryCode(guest)
        );
      }),
    )
    .post(
      '/account/sessions/end',
      asAccount(async ({ id }, request) => {
        const body = parse(endSessionSchema, request.body);
        return body.ok ? sessions.end(id, body.value.id) : body;
      }),
    )
    .post(
      '/account/sessions/end-others',
      asAccount((guest) => sessions.endOthers(guest)),
    );
}

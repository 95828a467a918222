import {
  addPasskeySchema,
  fail,
  parse,
  passkeySignInSchema,
  passwordSchema,
  removePasskeySchema,
} from '@lairlands/protocol';
import { Router } from 'express';
import type { Accounts } from '../../accounts/Accounts.ts';
import type { Passkeys } from '../../accounts/Passkeys.ts';
import { relyingPartyOf } from '../../accounts/relyingParty.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { Doorway } from '../Doorway.ts';
import { type AsAnyone, type AsGuest, requireAccount } from '../requireGuest.ts';

interface Deps {
  readonly evenIfBanned: AsGuest;
  readonly asAnyone: AsAnyone;
  readonly doorway: Doorway;
  readonly accounts: Accounts;
  readonly passkeys: Passkeys;
  readonly rates: RateLimits;
}

/** The origin of a request that gets this far is one of the server's own. */
export function passkeyRoutes({ evenIfBanned, asAnyone, doorway, accounts, passkeys, rates }: Deps): Router {
  const asAccount = requireAccount(evenIfBanned);
  return Router()
    .post(
      '/account/passkeys/challenge',
      asAccount(async (guest, request, caller) => {
        const [body, party] = [parse(passwordSchema, request.body), relyingPartyOf(request.headers.origin)];
        if (!body.ok) return body;
        if (!party) return fail('noPasskeys');
        return (
          (await accounts.checkPassword(caller, body.value.password)) ?? passkeys.beginAdding(guest, party)
        );
      }),
    )
    .post(
      '/account/passkeys',
      asAccount(async (guest, { body: sent, headers }) => {
        const [body, party] = [parse(addPasskeySchema, sent), relyingPartyOf(headers.origin)];
        if (!body.ok) return body;
        return party
          ? passkeys.add(guest, party, body.value.credential, headers['user-agent'])
          : fail('noPasskeys');
      }),
    )
    .post(
      '/account/passkeys/remove',
      asAccount(async ({ id }, request) => {
        const body = parse(removePasskeySchema, request.body);
        return body.ok ? passkeys.remove(id, body.value.id) : body;
      }),
    )
    .post(
      '/account/sign-in/challenge',
      asAnyone(async (_guest, request) => {
        const party = relyingPartyOf(request.headers.origin);
        if (!party) return fail('noPasskeys');
        const refusal = await rates.passkeyChallenge(doorway.visitorOf(request, { bearer: false }));
        return refusal ?? passkeys.beginSigningIn(party);
      }),
    )
    .post(
      '/account/sign-in/passkey',
      asAnyone(async (_guest, request) => {
        const [body, party] = [
          parse(passkeySignInSchema, request.body),
          relyingPartyOf(request.headers.origin),
        ];
        if (!body.ok) return body;
        if (!party) return fail('noPasskeys');
        const visitor = doorway.visitorOf(request, body.value);
        const admission = await passkeys.signIn(party, body.value.credential, visitor);
        return admission.ok ? doorway.admitOwner(request, visitor, admission) : admission;
      }),
    );
}

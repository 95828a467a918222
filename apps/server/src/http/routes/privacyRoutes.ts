import { parse, passwordSchema } from '@lairlands/protocol';
import { Router } from 'express';
import type { Accounts } from '../../accounts/Accounts.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { OwnData } from '../../privacy/OwnData.ts';
import { type AsGuest, requireAccount } from '../requireGuest.ts';

interface Deps {
  readonly evenIfBanned: AsGuest;
  readonly ownData: OwnData;
  readonly accounts: Accounts;
  readonly rates: RateLimits;
}

/** A ban takes neither of these away. */
export function privacyRoutes({ evenIfBanned, ownData, accounts, rates }: Deps): Router {
  const asAccount = requireAccount(evenIfBanned);
  return Router()
    .get(
      '/account/export',
      asAccount(
        async (guest) => (await rates.export(guest.id)) ?? { ok: true, ...(await ownData.export(guest)) },
      ),
    )
    .post(
      '/account/delete',
      asAccount(async (guest, request, caller) => {
        const body = parse(passwordSchema, request.body);
        if (!body.ok) return body;
        return (await accounts.checkPassword(caller, body.value.password)) ?? ownData.delete(guest);
      }),
    );
}

import { claimSchema, fail, parse } from '@lairlands/protocol';
import { Router } from 'express';
import { hashPassword } from '../../accounts/passwords.ts';
import type { Clock } from '../../platform/Clock.ts';
import type { AccountStore } from '../../store/accounts/AccountStore.ts';
import type { AsGuest } from '../requireGuest.ts';

export function accountRoutes(asGuest: AsGuest, accounts: AccountStore, clock: Clock): Router {
  return Router().post(
    '/account',
    asGuest(async ({ id, account }, request) => {
      const body = parse(claimSchema, request.body);
      if (!body.ok) return body;
      if (account) return fail('hasAccount');
      const { handle: name, password } = body.value;
      const added = await accounts.add({ id, name }, await hashPassword(password), clock.now());
      return added ? { ok: true, name, account: true } : fail('handleTaken');
    }),
  );
}

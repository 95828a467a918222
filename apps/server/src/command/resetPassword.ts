import { tidyHandle } from '@lairlands/protocol';
import { hashOfCode, newRecoveryCode } from '../accounts/recoveryCode.ts';
import { AccountStore } from '../store/accounts/AccountStore.ts';
import type { Store } from '../store/Store.ts';

/** A server that runs beside it closes the account's sockets on its next beat. */
export async function resetPassword(store: Store, handle: string, now: number): Promise<string> {
  const account = await store.accounts.byHandle(tidyHandle(handle));
  if (!account) throw new Error('No account has that handle.');
  if (account.owner)
    throw new Error(`${account.name} is a bot, which has no password. Its owner can make it a new token.`);
  const code = newRecoveryCode();
  await store.audit.record({ at: now, act: 'resetPassword', guest_id: account.id }, (db) =>
    new AccountStore(db).reset(account.id, hashOfCode(code), now),
  );
  return `${account.name} is signed out everywhere, and has no password or passkeys. Give them this recovery code:

  ${code}

It works once, under "Lost your password?" on the sign-in page, where they choose a new password.`;
}

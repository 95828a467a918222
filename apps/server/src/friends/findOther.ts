import { type Answer, fail } from '@lairlands/protocol';
import type { Account } from '../store/accounts/AccountStore.ts';
import type { Store } from '../store/Store.ts';

/** The account with this handle, if `guest` may follow or challenge it. */
export async function findOther(
  { accounts, blocks }: Pick<Store, 'accounts' | 'blocks'>,
  guest: string,
  handle: string,
): Promise<Answer<Account>> {
  const other = await accounts.byHandle(handle);
  if (!other) return fail('unknownPlayer');
  if (other.id === guest) return fail('badMessage', 'That is your own handle.');
  return (await blocks.between(guest, other.id)) ? fail('blocked') : { ok: true, ...other };
}

import { randomInt } from 'node:crypto';
import { fail, type Refused, tidyHandle, whyNotHandle } from '@lairlands/protocol';
import { isReserved } from '../accounts/reservedHandles.ts';
import { guestName } from '../guests/guestName.ts';
import { AccountStore } from '../store/accounts/AccountStore.ts';
import { GuestStore } from '../store/GuestStore.ts';
import { askErasure } from '../store/privacy/ErasureStore.ts';
import type { Database } from '../store/Tables.ts';

/** Gives a guest or an account a new name, within a transaction. With none `wanted`, one is made up. */
export async function renameGuest(db: Database, id: string, wanted?: string): Promise<Refused | undefined> {
  const guests = new GuestStore(db);
  if ((await guests.named(id)).account) {
    const refusal = await renameAccount(new AccountStore(db), id, wanted && tidyHandle(wanted));
    if (refusal) return refusal;
  } else await guests.rename({ id, name: wanted ?? guestName() });
  await askErasure(db, id);
  return undefined;
}

async function renameAccount(
  accounts: AccountStore,
  id: string,
  wanted?: string,
): Promise<Refused | undefined> {
  if (wanted === undefined) {
    while (!(await accounts.rename(id, `${guestName().replace(' ', '')}-${randomInt(1000, 10_000)}`)));
    return undefined;
  }
  const problem = whyNotHandle(wanted);
  if (problem) return fail('badMessage', problem);
  return !isReserved(wanted) && (await accounts.rename(id, wanted)) ? undefined : fail('handleTaken');
}

import { expect } from 'vitest';
import { accountAt, guestAt } from './testServer.ts';

/** A new bot of an account, which is made if it is given as a handle. */
export async function botAt(server, owner, handle) {
  const account = typeof owner === 'string' ? await accountAt(server, owner) : owner;
  const added = await account.bots.add(handle);
  expect(added).toMatchObject({ ok: true });
  return { owner: account, token: added.token, client: guestAt(server, added.token) };
}

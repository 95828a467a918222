import { FRIEND_LIMITS, type PushTarget } from '@lairlands/protocol';
import { ownerOf } from '../ownerOf.ts';
import type { Database } from '../Tables.ts';

/** In base64url. */
export interface VapidKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** Subscriptions to Web Push, one for a token at most, and the keys that sign what is sent to them. */
export class PushStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The pair that any node offered first. */
  async keys(offered: VapidKeys): Promise<VapidKeys> {
    await this.#db
      .insertInto('push_keys')
      .values({ id: 1, public_key: offered.publicKey, private_key: offered.privateKey })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return this.#db
      .selectFrom('push_keys')
      .select(['public_key as publicKey', 'private_key as privateKey'])
      .executeTakeFirstOrThrow();
  }

  /** A browser's subscription belongs to the last session that gave it. */
  async subscribe(tokenHash: string, target: PushTarget, now: number): Promise<void> {
    const row = { endpoint: target.endpoint, ...target.keys, at: now };
    await this.drop(target);
    await this.#db
      .insertInto('push_subscriptions')
      .values({ token_hash: tokenHash, ...row })
      .onConflict((conflict) => conflict.column('token_hash').doUpdateSet(row))
      .execute();
  }

  async unsubscribe(tokenHash: string): Promise<void> {
    await this.#db.deleteFrom('push_subscriptions').where('token_hash', '=', tokenHash).execute();
  }

  async drop({ endpoint, keys }: PushTarget): Promise<void> {
    await this.#db
      .deleteFrom('push_subscriptions')
      .where('auth', '=', keys.auth)
      .where('endpoint', '=', endpoint)
      .execute();
  }

  async endpointOf(tokenHash: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom('push_subscriptions')
      .select('endpoint')
      .where('token_hash', '=', tokenHash)
      .executeTakeFirst();
    return row?.endpoint;
  }

  /** The newest of a guest's, by any of their ids. */
  async targetsOf(guest: string): Promise<PushTarget[]> {
    const rows = await this.#db
      .selectFrom('tokens')
      .innerJoin('push_subscriptions', 'token_hash', 'tokens.hash')
      .select(['endpoint', 'p256dh', 'auth'])
      .where('tokens.guest_id', '=', ownerOf(guest))
      .orderBy('push_subscriptions.at', 'desc')
      .limit(FRIEND_LIMITS.devices)
      .execute();
    return rows.map(({ endpoint, ...keys }) => ({ endpoint, keys }));
  }
}

import type { Database } from '../Tables.ts';

/** Call it before a browser's tokens end, and what it gives once the browser has a new one, to keep its pushes coming. */
export async function subscriptionCarrier(
  db: Database,
  held: readonly string[],
): Promise<(tokenHash: string) => Promise<void>> {
  const query = db.selectFrom('push_subscriptions').selectAll().where('token_hash', 'in', held);
  const subscription = held.length > 0 ? await query.executeTakeFirst() : undefined;
  return async (token_hash) => {
    if (subscription)
      await db
        .insertInto('push_subscriptions')
        .values({ ...subscription, token_hash })
        .execute();
  };
}

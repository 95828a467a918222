import { type RawBuilder, sql } from 'kysely';
import { banOn } from '../moderation/SanctionStore.ts';

/** Whether a guest can have a place on a board: they have an account, and are not banned. */
export function mayBeRanked(guest: RawBuilder<string>, now: number): RawBuilder<boolean> {
  return sql<boolean>`exists (select 1 from accounts where accounts.guest_id = ${guest} and not ${banOn(sql.ref('accounts.guest_id'), now)})`;
}

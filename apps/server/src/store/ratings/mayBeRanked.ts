import type { AccountMark } from '@lairlands/core';
import { type RawBuilder, sql } from 'kysely';
import { banOn } from '../moderation/SanctionStore.ts';

/** Whether a guest can have a place on a board of people, or else of bots: they have such an account, and are not banned. */
export function mayBeRanked(
  guest: RawBuilder<string>,
  now: number,
  kind: AccountMark = true,
): RawBuilder<boolean> {
  return sql<boolean>`exists (select 1 from accounts where accounts.guest_id = ${guest}
    and bot_of is ${sql.raw(kind === 'bot' ? 'not null' : 'null')} and not ${banOn(sql.ref('accounts.guest_id'), now)})`;
}

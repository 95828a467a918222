import type { AccountMark } from '@lairlands/core';
import { type RawBuilder, sql } from 'kysely';

/** What others see of a guest. */
export interface Named {
  readonly name: string;
  readonly account?: AccountMark;
}

/** What `namedBy` reads, of `guests` with `accounts` joined to it. */
export const NAMED = ['guests.name', 'accounts.lookup', 'accounts.bot_of'] as const;

export function namedBy(row: { name: string; lookup: string | null; bot_of: string | null }): Named {
  const { name, lookup, bot_of } = row;
  return lookup === null ? { name } : { name, account: bot_of === null || 'bot' };
}

/** The account that a guest is a bot of. It is null for any other guest. */
export function botOf(guest: RawBuilder<string> | string): RawBuilder<string | null> {
  return sql`(select bot.bot_of from accounts as bot where bot.guest_id = ${guest})`;
}

import type { Page } from '@lairlands/protocol';
import { type RawBuilder, sql } from 'kysely';
import { botOf } from '../accounts/Named.ts';
import { ownerOf } from '../ownerOf.ts';
import { pageOf } from '../pageOf.ts';
import type { Database, Tables } from '../Tables.ts';
import type { SanctionKind } from './ModerationTables.ts';

export type SanctionRow = Tables['sanctions'];

/** The `until` of a sanction that is for good. */
export const NEVER = Number.MAX_SAFE_INTEGER;

/** Whether a guest who has not been merged into another is banned at `now`. A bot shares its owner's ban. */
export function banOn(guest: RawBuilder<string>, now: number): RawBuilder<boolean> {
  return sql<boolean>`exists (select 1 from sanctions
    where sanctions.guest_id in (${guest}, ${botOf(guest)}) and kind = 'ban' and until > ${now})`;
}

/** Silences and bans. One that has run out stays as a row, and counts for nothing. */
export class SanctionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  of(guest: string, now: number): Promise<SanctionRow[]> {
    return this.#db
      .selectFrom('sanctions')
      .selectAll()
      .where(sql<boolean>`(guest_id = ${ownerOf(guest)} or (guest_id = ${botOf(guest)} and kind = 'ban'))`)
      .where('until', '>', now)
      .execute();
  }

  /** It takes the place of an earlier one of its kind. */
  async impose(sanction: SanctionRow): Promise<void> {
    await this.lift(sanction.guest_id, sanction.kind, 0);
    await this.#db.insertInto('sanctions').values(sanction).execute();
  }

  /** False if none was in force. */
  async lift(guest: string, kind: SanctionKind, now: number): Promise<boolean> {
    if (kind === 'ban') await this.#db.deleteFrom('barred_addresses').where('guest_id', '=', guest).execute();
    const lifted = await this.#db
      .deleteFrom('sanctions')
      .where('guest_id', '=', guest)
      .where('kind', '=', kind)
      .returning('until')
      .executeTakeFirst();
    return lifted !== undefined && lifted.until > now;
  }

  /** Who is silenced or banned, each with the last entry of the audit log about them, the latest first. */
  inForce(now: number, page: number): Promise<Page<{ guest: string; entry: number }>> {
    const sanctioned = this.#db
      .selectFrom('sanctions')
      .select('guest_id')
      .where('kind', '!=', 'rename')
      .where('until', '>', now);
    const entry = sql<number>`(select max(number) from audit_log where guest_id = guests.id)`.as('entry');
    return pageOf(
      this.#db
        .selectFrom('guests')
        .select(['id as guest', entry])
        .where('id', 'in', sanctioned)
        .orderBy('entry', 'desc'),
      page,
    );
  }

  async barAddress(
    { guest_id, network_until: until }: SanctionRow,
    address: string,
    now: number,
  ): Promise<void> {
    await this.#db.deleteFrom('barred_addresses').where('until', '<=', now).execute();
    await this.#db
      .insertInto('barred_addresses')
      .values({ address, guest_id, until })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async barredUntil(address: string, now: number): Promise<number | undefined> {
    const row = await this.#db
      .selectFrom('barred_addresses')
      .select('until')
      .where('address', '=', address)
      .where('until', '>', now)
      .orderBy('until', 'desc')
      .executeTakeFirst();
    return row?.until;
  }
}

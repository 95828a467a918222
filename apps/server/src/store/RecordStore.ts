import type { Mode } from '@lairlands/core';
import type { GuestRecord, Page, PastMatch, Tally } from '@lairlands/protocol';
import { sql } from 'kysely';
import { botOf } from './accounts/Named.ts';
import type { GuestIds } from './GuestStore.ts';
import { pageOf } from './pageOf.ts';
import type { Database, Tables } from './Tables.ts';

/** The finished matches that count for a guest. Only those of `modes` are given. */
export class RecordStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Newest first. */
  async past(ids: GuestIds, modes: readonly Mode[], page: number): Promise<Page<PastMatch>> {
    const query = this.#db
      .selectFrom('seats')
      .where('guest_id', 'in', ids)
      .where('mode', 'in', modes)
      .where('verdict', 'is not', null)
      .select([
        'match_id as match',
        'mode',
        'seat',
        'verdict',
        'reason',
        'hero',
        'foe',
        'rival',
        'ended_at as endedAt',
        sql<number>`(select bots from matches where id = match_id) + (select count(${botOf(sql.ref('other.guest_id'))})
          from seats as other where other.match_id = seats.match_id and other.seat != seats.seat)`.as('bots'),
      ])
      .orderBy('ended_at', 'desc')
      .orderBy('match_id');
    const total = (await this.#tallies(ids, modes)).reduce((sum, { matches }) => sum + matches, 0);
    const found = await pageOf(query.$castTo<PastMatch & { bots: number }>(), page, total);
    return {
      ...found,
      rows: found.rows.map(({ bots, ...row }) => ({
        ...row,
        rival: row.rival ?? undefined,
        rivalIsBot: bots > 0 || undefined,
      })),
    };
  }

  async record(ids: GuestIds, modes: readonly Mode[]): Promise<GuestRecord> {
    const tallies = new Map<string, Tally>();
    for (const { mode, hero, foe, verdict, matches } of await this.#tallies(ids, modes)) {
      const key = `${mode} ${hero} ${foe}`;
      const tally = tallies.get(key) ?? { mode, hero, foe, won: 0, lost: 0, drawn: 0, fled: 0 };
      tallies.set(key, { ...tally, [verdict]: tally[verdict] + matches });
    }
    // Of merged guests, the one who played last has the current streak.
    const rows = await this.#db
      .selectFrom('streaks')
      .selectAll()
      .where('guest_id', 'in', ids)
      .where('mode', 'in', modes)
      .orderBy('ended_at')
      .execute();
    const streaks: Partial<Record<Mode, { current: number; best: number }>> = {};
    for (const { mode, wins, best } of rows)
      streaks[mode] = { current: wins, best: Math.max(best, streaks[mode]?.best ?? 0) };
    return { tallies: [...tallies.values()], streaks };
  }

  #tallies(ids: GuestIds, modes: readonly Mode[]): Promise<Tables['tallies'][]> {
    return this.#db
      .selectFrom('tallies')
      .selectAll()
      .where('guest_id', 'in', ids)
      .where('mode', 'in', modes)
      .execute();
  }
}

import { FOES, RELICS } from '@lairlands/core/fight';
import type { DelveRecord, PersonalBest } from '@lairlands/protocol';
import type { GuestIds } from '../GuestStore.ts';
import type { Database } from '../Tables.ts';
import { resultOf } from './runResults.ts';

/** A guest's personal bests and book. Their size depends on the game's content, not on how much was played. */
export class DelveRecordStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async record(ids: GuestIds): Promise<DelveRecord> {
    return { bests: await this.#bests(ids), book: await this.#book(ids) };
  }

  async #bests(ids: GuestIds): Promise<PersonalBest[]> {
    const rows = await this.#db
      .selectFrom('delve_bests')
      .selectAll()
      .where('guest_id', 'in', ids)
      .orderBy('hero')
      .orderBy('depth')
      .orderBy('score', 'desc')
      .orderBy('rounds')
      .execute();
    // Merged guests may each have one.
    return rows
      .filter(({ hero, depth }, index) => hero !== rows[index - 1]?.hero || depth !== rows[index - 1]?.depth)
      .map((row) => ({ hero: row.hero, depth: row.depth, ...resultOf(row) }));
  }

  async #book(ids: GuestIds): Promise<DelveRecord['book']> {
    const rows = await this.#db
      .selectFrom('delve_book')
      .select(['page', 'kind'])
      .distinct()
      .where('guest_id', 'in', ids)
      .execute();
    const found = new Set(rows.map(({ page, kind }) => `${page} ${kind}`));
    return {
      monsters: FOES.filter((kind) => found.has(`monsters ${kind}`)),
      relics: RELICS.filter((kind) => found.has(`relics ${kind}`)),
    };
  }
}

import type { Page, PastMatch } from '@lairlands/protocol';
import type { SelectQueryBuilder } from 'kysely';
import { pageOf } from './pageOf.ts';
import type { Database, Tables } from './Tables.ts';

export type Result = Pick<PastMatch, 'mode' | 'verdict' | 'hero' | 'foe'>;

/** The finished matches that count for a guest. */
export class RecordStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Newest first. */
  async past(guest: string, page: number): Promise<Page<PastMatch>> {
    const query = this.#counted(guest)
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
      ])
      .orderBy('ended_at', 'desc')
      .orderBy('match_id');
    const found = await pageOf(query.$castTo<PastMatch>(), page);
    return { ...found, rows: found.rows.map((row) => ({ ...row, rival: row.rival ?? undefined })) };
  }

  /** Oldest first. */
  results(guest: string): Promise<Result[]> {
    return this.#counted(guest)
      .select(['mode', 'verdict', 'hero', 'foe'])
      .orderBy('ended_at')
      .$castTo<Result>()
      .execute();
  }

  #counted(guest: string): SelectQueryBuilder<Tables, 'seats', object> {
    return this.#db.selectFrom('seats').where('guest_id', '=', guest).where('verdict', 'is not', null);
  }
}

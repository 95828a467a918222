import type { Page } from '@lairlands/protocol';
import { type SelectQueryBuilder, sql } from 'kysely';
import { batches } from '../batches.ts';
import type { GuestIds } from '../GuestStore.ts';
import { inTransaction } from '../inTransaction.ts';
import { lockGuests } from '../lockGuests.ts';
import { banOn } from '../moderation/SanctionStore.ts';
import { pageOf } from '../pageOf.ts';
import type { Database, Tables } from '../Tables.ts';
import type { StoredTournament, Summary, TournamentIndex, TournamentState } from './TournamentState.ts';
import { STAGES } from './TournamentTables.ts';

type Summaries = SelectQueryBuilder<Tables, 'tournaments', { summary: string }>;
type Changing = 'listed' | 'stage' | 'clock_due_at' | 'uptime_due_at' | 'summary' | 'state';

const DUE_PER_BEAT = 200;

/** Of the match in a row of `tournament_matches`, or null until it is created. */
const STATUS = sql<
  Tables['matches']['status'] | null
>`(select status from matches where matches.id = match_id)`;

/** Each tournament is one versioned value, which is replaced only by whoever has read its last version. */
export class TournamentStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** `most` is how many unfinished ones its organiser may have. */
  add(state: TournamentState, index: TournamentIndex, most: number): Promise<'added' | 'taken' | 'tooMany'> {
    const { id, organiser, createdAt } = state;
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [organiser]);
      const unfinished = await db
        .selectFrom('tournaments')
        .select('id')
        .where('organiser_id', '=', organiser)
        .where('stage', '<', STAGES.over)
        .execute();
      if (unfinished.length >= most) return 'tooMany';
      const added = await db
        .insertInto('tournaments')
        .values({
          id,
          organiser_id: organiser,
          created_at: createdAt,
          version: 1,
          ...columnsOf(state, index),
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      return added ? 'added' : 'taken';
    });
  }

  async load(id: string): Promise<StoredTournament | undefined> {
    const row = await this.#db
      .selectFrom('tournaments')
      .select(['state', 'version', 'uptime_due_at'])
      .where('id', '=', id)
      .executeTakeFirst();
    return (
      row && {
        state: JSON.parse(row.state),
        version: row.version,
        uptimeDueAt: row.uptime_due_at ?? undefined,
      }
    );
  }

  /** False if another has been saved since `version`. */
  replace(version: number, state: TournamentState, index: TournamentIndex): Promise<boolean> {
    return inTransaction(this.#db, async (db) => {
      const replaced = await db
        .updateTable('tournaments')
        .set({ version: version + 1, ...columnsOf(state, index) })
        .where('id', '=', state.id)
        .where('version', '=', version)
        .returning('id')
        .executeTakeFirst();
      if (replaced) await writeIndex(db, state.id, index);
      return replaced !== undefined;
    });
  }

  /** Those whose time has come, or that have a match to create, to end, or to take a result from. */
  async due(clock: number, uptime: number): Promise<string[]> {
    const tournaments = this.#db.selectFrom('tournaments').select('id');
    const rows = await tournaments
      .where('clock_due_at', '<=', clock)
      .unionAll(tournaments.where('uptime_due_at', '<=', uptime))
      .unionAll(
        this.#db
          .selectFrom('tournament_matches')
          .select('tournament_id as id')
          .distinct()
          .where(sql<boolean>`closing = 1 or coalesce(${STATUS}, 'over') = 'over'`),
      )
      .limit(DUE_PER_BEAT)
      .execute();
    return [...new Set(rows.map(({ id }) => id))];
  }

  /** By code, whether each of a tournament's open matches that exists is over. */
  async progressOf(id: string): Promise<Map<string, boolean>> {
    const rows = await this.#db
      .selectFrom('tournament_matches')
      .select(['match_id', STATUS.as('status')])
      .where('tournament_id', '=', id)
      .execute();
    return new Map(rows.flatMap(({ match_id, status }) => (status ? [[match_id, status === 'over']] : [])));
  }

  /** `ready` is whether every match that the version names has been created. */
  async versionsOf(ids: readonly string[]): Promise<{ id: string; version: number; ready: boolean }[]> {
    const unmade = sql<number>`(select count(*) from tournament_matches
      where tournament_id = tournaments.id and ${STATUS} is null)`;
    const versions = [];
    for (const batch of batches(ids)) {
      const rows = await this.#db
        .selectFrom('tournaments')
        .select(['id', 'version', unmade.as('unmade')])
        .where('id', 'in', batch)
        .execute();
      versions.push(...rows.map(({ id, version, unmade }) => ({ id, version, ready: unmade === 0 })));
    }
    return versions;
  }

  /** In how many tournaments a guest may have more to play. */
  async countPlaying(ids: GuestIds): Promise<number> {
    const rows = await this.#entered(ids).where('playing', '=', 1).execute();
    return rows.length;
  }

  /** Those that a guest organises or has entered. */
  of(ids: GuestIds, page: number): Promise<Page<Summary>> {
    return summariesOf(this.#own(ids).orderBy(sql`stage >= ${sql.lit(STAGES.over)}`), page);
  }

  async unfinishedOf(ids: GuestIds): Promise<string[]> {
    const rows = await this.#own(ids).select('id').where('stage', '<', STAGES.over).execute();
    return rows.map(({ id }) => id);
  }

  /** But for those of a banned organiser that could still be joined. */
  listed(page: number, now: number): Promise<Page<Summary>> {
    const listed = this.#summaries()
      .where('listed', '=', 1)
      .where('stage', '<=', STAGES.over)
      .where(sql<boolean>`(stage > ${STAGES.open} or not ${banOn(sql.ref('organiser_id'), now)})`);
    return summariesOf(listed.orderBy('stage'), page);
  }

  #own(ids: GuestIds): Summaries {
    const organised = this.#db
      .selectFrom('tournaments')
      .select('id as tournament_id')
      .where('organiser_id', 'in', ids);
    return this.#summaries().where('id', 'in', this.#entered(ids).union(organised));
  }

  #summaries(): Summaries {
    return this.#db.selectFrom('tournaments').select('summary');
  }

  #entered(ids: GuestIds): SelectQueryBuilder<Tables, 'tournament_entrants', { tournament_id: string }> {
    return this.#db.selectFrom('tournament_entrants').select('tournament_id').where('guest_id', 'in', ids);
  }
}

async function summariesOf(query: Summaries, wanted: number): Promise<Page<Summary>> {
  const page = await pageOf(query.orderBy('created_at', 'desc').orderBy('id'), wanted);
  return { ...page, rows: page.rows.map(({ summary }) => JSON.parse(summary)) };
}

function columnsOf(state: TournamentState, index: TournamentIndex): Pick<Tables['tournaments'], Changing> {
  return {
    listed: state.terms.listed ? 1 : 0,
    stage: STAGES[index.summary.phase],
    clock_due_at: index.clockDueAt ?? null,
    uptime_due_at: index.uptimeDueAt ?? null,
    summary: JSON.stringify(index.summary),
    state: JSON.stringify(state),
  };
}

async function writeIndex(db: Database, id: string, { entrants, matches }: TournamentIndex): Promise<void> {
  await db.deleteFrom('tournament_entrants').where('tournament_id', '=', id).execute();
  await db.deleteFrom('tournament_matches').where('tournament_id', '=', id).execute();
  if (entrants.length > 0)
    await db
      .insertInto('tournament_entrants')
      .values(
        entrants.map(({ guest, playing }) => ({
          tournament_id: id,
          guest_id: guest,
          playing: playing ? 1 : 0,
        })),
      )
      .execute();
  if (matches.length > 0)
    await db
      .insertInto('tournament_matches')
      .values(
        matches.map(({ match, closing }) => ({
          tournament_id: id,
          match_id: match,
          closing: closing ? 1 : 0,
        })),
      )
      .execute();
}

import { gameOf, MINUTE, MODES, type Mode } from '@lairlands/core';
import type { Channel, Page } from '@lairlands/protocol';
import { type SelectQueryBuilder, sql } from 'kysely';
import { blockBetween } from './accounts/BlockStore.ts';
import type { GuestIds } from './GuestStore.ts';
import { pageOf } from './pageOf.ts';
import type { Database, Tables } from './Tables.ts';

/** A match with no step for this long is not worth a stranger's visit, and keeps no bot busy. */
export const LIVE_MS = 10 * MINUTE;

const LAST_STEP_AT = sql<number>`(select at from steps where match_id = matches.id order by number desc limit 1)`;

type Ids = Promise<Page<{ id: string }>>;
type Matches = SelectQueryBuilder<Tables, 'matches', { id: string }>;

/** The matches that a client can play: those of its modes, and if it knows only one ruleset, those under it. */
export interface Known {
  readonly modes: readonly Mode[];
  readonly rules?: number;
}

function within(matches: Matches, { modes, rules }: Known): Matches {
  const ofModes = matches.where('mode', 'in', modes);
  return rules === undefined ? ofModes : ofModes.where('rules', '=', rules);
}

/** Finds matches without reading their logs. Lists are newest first: an order by last step would betray orders under fog. */
export class MatchIndex {
  readonly #db: Database;
  readonly #hidden = new Set<string>();

  constructor(db: Database) {
    this.#db = db;
  }

  /** Leaves a match out of this process's lists, that of due matches included. Its rows stay as they are. */
  hide(id: string): void {
    this.#hidden.add(id);
  }

  isHidden(id: string): boolean {
    return this.#hidden.has(id);
  }

  /** A guest's unfinished matches, with the invites that nobody has taken last. */
  of(ids: GuestIds, known: Known): Promise<{ id: string }[]> {
    return within(this.#unfinishedOf(ids), known)
      .clearOrderBy()
      .orderBy(sql`status = 'open'`)
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .execute();
  }

  /** A guest's unfinished quick matches of a mode. `by` leaves out those that are due later. */
  async pairedOf(ids: GuestIds, mode: Mode, by = Number.MAX_SAFE_INTEGER): Promise<string[]> {
    const rows = await this.#unfinishedOf(ids)
      .where('mode', '=', mode)
      .where('paired', '=', 1)
      .where('due_at', '<=', by)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** The open matches that a guest made, or is challenged to. */
  async invitesOf(ids: GuestIds): Promise<string[]> {
    const challenges = this.#db.selectFrom('challenges').select('match_id').where('challenged_id', 'in', ids);
    const rows = await this.#all()
      .where('status', '=', 'open')
      .where((where) => where.or([where('host_id', 'in', ids), where('id', 'in', challenges)]))
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Other guests' public challenges, but for those made to one account, and those across a block. */
  openTo(ids: GuestIds, known: Known, page: number): Ids {
    return pageOf(
      within(this.#all(), known)
        .where('status', '=', 'open')
        .where('listed', '=', 1)
        .where('host_id', 'not in', ids)
        .where(sql<boolean>`not exists (select 1 from challenges where match_id = matches.id)`)
        .where(({ not }) => not(blockBetween(ids[0] ?? '', sql.ref('matches.host_id')))),
      page,
    );
  }

  /** Public matches with a recent step. */
  live(now: number, known: Known, page: number): Ids {
    return pageOf(within(this.#active(now), known).where('listed', '=', 1), page);
  }

  /** Matches with a recent step that are public, or else of a tournament. Those of two people come first. */
  async forChannel(now: number, { tournament, mode }: Channel, limit: number): Promise<string[]> {
    const active = mode ? this.#active(now).where('mode', '=', mode) : this.#active(now);
    const boards = this.#db.selectFrom('tournament_matches').select('match_id');
    const rows = await (tournament === undefined
      ? active.where('listed', '=', 1)
      : active.where('id', 'in', boards.where('tournament_id', '=', tournament))
    )
      .clearOrderBy()
      .orderBy('bots')
      .orderBy(sql`mode in (${sql.join(MODES.filter((each) => gameOf({ mode: each }).seats === 1))})`)
      .orderBy('created_at', 'desc')
      .orderBy('id')
      .limit(limit)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** Where each match with a bot and a recent step was created. */
  async hostsOfBots(now: number): Promise<(string | null)[]> {
    const rows = await this.#active(now).where('bots', '>', 0).select('address').execute();
    return rows.map(({ address }) => address);
  }

  /** A guest answers for the matches that they sit in, and for those of two bots that they began. */
  countUnfinished(ids: GuestIds, address: string): Promise<{ ofGuest: number; ofAddress: number }> {
    return this.#db
      .selectNoFrom([
        sql<number>`(select count(*) from seats where guest_id in (${sql.join(ids)}) and ended_at is null)
          + (select count(*) from matches where host_id in (${sql.join(ids)}) and bots > 1)`.as('ofGuest'),
        sql<number>`(select count(*) from matches where address = ${address})`.as('ofAddress'),
      ])
      .executeTakeFirstOrThrow();
  }

  async isOver(id: string): Promise<boolean> {
    return (
      (await this.#all().where('id', '=', id).where('status', '=', 'over').executeTakeFirst()) !== undefined
    );
  }

  /** Who created an unfinished match, and from where. */
  async hostOf(id: string): Promise<{ guest?: string; address?: string }> {
    const row = await this.#db
      .selectFrom('matches')
      .select(['host_id', 'address'])
      .where('id', '=', id)
      .executeTakeFirst();
    return { guest: row?.host_id ?? undefined, address: row?.address ?? undefined };
  }

  /** Matches that may wait for the server itself to act, the longest first. */
  due(now: number, limit: number): Promise<{ id: string; dueAt: number }[]> {
    return this.#shown()
      .select('due_at as dueAt')
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(limit)
      .$narrowType<{ dueAt: number }>()
      .execute();
  }

  /** Puts a match off, unless a step after `step` has had its own say. */
  async postpone(id: string, step: number, dueAt: number | undefined): Promise<void> {
    await this.#db
      .updateTable('matches')
      .set({ due_at: dueAt ?? null, step })
      .where('id', '=', id)
      .where('step', '<=', step)
      .execute();
  }

  #shown(): Matches {
    const all = this.#db.selectFrom('matches').select('id');
    // As literals, since there may be more than a statement can have parameters.
    const hidden = [...this.#hidden].map((id) => sql.lit(id));
    return hidden.length === 0 ? all : all.where(sql<boolean>`id not in (${sql.join(hidden)})`);
  }

  #all(): Matches {
    return this.#shown().orderBy('created_at', 'desc').orderBy('id');
  }

  #active(now: number): Matches {
    return this.#all()
      .where('status', '=', 'underWay')
      .where(LAST_STEP_AT, '>=', now - LIVE_MS);
  }

  #unfinishedOf(ids: GuestIds): Matches {
    return this.#all().where(
      'id',
      'in',
      this.#db
        .selectFrom('seats')
        .select('match_id')
        .where('guest_id', 'in', ids)
        .where('ended_at', 'is', null),
    );
  }
}

import type { Verdict } from '@lairlands/core';
import {
  type KindScore,
  LIMITS,
  type PublicMatch,
  RATED_MODES,
  type RatedMode,
  type Score,
} from '@lairlands/protocol';
import { sql } from 'kysely';
import { NAMED, namedBy } from '../accounts/Named.ts';
import type { GuestIds } from '../GuestStore.ts';
import { ownerOf } from '../ownerOf.ts';
import type { Database } from '../Tables.ts';

interface Count {
  readonly verdict: Verdict | null;
  readonly matches: number;
}

function totalOf(counts: readonly Count[]): number {
  return counts.reduce((sum, { matches }) => sum + matches, 0);
}

function scoreOf(counts: readonly Count[]): Score {
  const of = (wanted: Verdict): number => totalOf(counts.filter(({ verdict }) => verdict === wanted));
  return { won: of('won'), lost: of('lost'), drawn: of('drawn') };
}

function byKind(counts: readonly (Count & { kind: string })[]): KindScore[] {
  const of = (wanted: string): Count[] => counts.filter(({ kind }) => kind === wanted);
  return [...new Set(counts.map(({ kind }) => kind))]
    .sort((one, other) => totalOf(of(other)) - totalOf(of(one)) || one.localeCompare(other))
    .map((kind) => ({ kind, ...scoreOf(of(kind)) }));
}

/** What anyone may see of a player's finished matches. */
export class ProfileStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async heroes(ids: GuestIds, mode: RatedMode): Promise<KindScore[]> {
    const query = this.#db.selectFrom('tallies').select(['hero as kind', 'verdict', 'matches']);
    return byKind(await query.where('guest_id', 'in', ids).where('mode', '=', mode).execute());
  }

  async factions(ids: GuestIds, mode: RatedMode): Promise<KindScore[]> {
    const query = this.#db.selectFrom('faction_tallies').select(['faction as kind', 'verdict', 'matches']);
    return byKind(await query.where('guest_id', 'in', ids).where('mode', '=', mode).execute());
  }

  /** Undefined if the two have not met. */
  async scoreAgainst(ids: GuestIds, rival: GuestIds, mode: RatedMode): Promise<Score | undefined> {
    const counts = await this.#db
      .selectFrom('seats')
      .innerJoin('seats as other', 'other.match_id', 'seats.match_id')
      .select(({ fn }) => ['seats.verdict', fn.countAll<number>().as('matches')])
      .where('seats.guest_id', 'in', ids)
      .where('other.guest_id', 'in', rival)
      .where('seats.mode', '=', mode)
      .where('seats.verdict', 'is not', null)
      .groupBy('seats.verdict')
      .execute();
    return counts.length > 0 ? scoreOf(counts) : undefined;
  }

  /** A match's code opens it, so those that are not listed are never among them. */
  async recent(ids: GuestIds): Promise<PublicMatch[]> {
    const latest = this.#db
      .selectFrom('seats')
      .innerJoin('matches', 'matches.id', 'match_id')
      .selectAll('seats')
      .where('guest_id', 'in', ids)
      .where('seats.mode', 'in', RATED_MODES)
      .where('verdict', 'is not', null)
      .where('listed', '=', 1)
      .orderBy('ended_at', 'desc')
      .orderBy('match_id')
      .limit(LIMITS.pageRows);
    const rows = await this.#db
      .selectFrom(latest.as('own'))
      .leftJoin('seats as other', (join) =>
        join.onRef('other.match_id', '=', 'own.match_id').onRef('other.seat', '!=', 'own.seat'),
      )
      .leftJoin('guests', (join) => join.on('guests.id', '=', ownerOf(sql.ref('other.guest_id'))))
      .leftJoin('accounts', 'accounts.guest_id', 'guests.id')
      .leftJoin('rated_results as result', (join) =>
        join.onRef('result.guest_id', '=', 'own.guest_id').onRef('result.match_id', '=', 'own.match_id'),
      )
      .select(['own.match_id as match', 'own.mode', 'own.seat', 'own.verdict', 'own.hero'])
      .select(['own.ended_at as endedAt', 'own.rival', ...NAMED])
      .select(['result.rating_before as before', 'result.rating as after'])
      .orderBy('own.ended_at', 'desc')
      .orderBy('own.match_id')
      .$narrowType<{ mode: RatedMode; verdict: Verdict; hero: string; rival: string; endedAt: number }>()
      .execute();
    return rows.map(({ rival, name, lookup, bot_of, before, after, ...row }) => ({
      ...row,
      // A built-in bot has no row among the seats.
      rival: name === null ? { name: rival, bot: true } : namedBy({ name, lookup, bot_of }),
      rated: before === null || after === null ? undefined : { before, after },
    }));
  }
}

import { createHash } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '@lairlands/protocol';
import { batches, openSqlite, statusOf } from '@lairlands/server/store';
import { sql } from 'kysely';
import { GUESTS, type Script } from './scripts.ts';

/** A copy of a scripted match, which is in the store up to a step. */
export interface Copy {
  readonly id: string;
  readonly script: Script;
  readonly upTo: number;
  /** By seat. A guest's id is also its token here. */
  readonly guests: readonly string[];
}

let copies = 0;

export function guestId(name: string): string {
  return createHash('sha256').update(name).digest('base64url').slice(0, 12);
}

export function copyOf(script: Script, upTo: number, owner: string): Copy {
  // Scattered like real codes, so that the store's trees are not written in order.
  const hash = createHash('sha256').update(String(copies++)).digest();
  const id = Array.from(
    { length: CODE_LENGTH },
    (_, index) => CODE_ALPHABET[(hash[index] ?? 0) % CODE_ALPHABET.length],
  ).join('');
  return {
    id,
    script,
    upTo,
    guests: Array.from({ length: script.seats }, (_, seat) => guestId(`${owner} ${seat}`)),
  };
}

/** Writes matches with known dice into a store, with their players and some more guests, before a server opens it. */
export async function stock(
  folder: string,
  wanted: readonly Copy[],
  moreGuests: readonly string[] = [],
): Promise<void> {
  const store = await openSqlite(folder);
  const scripts = [...new Set(wanted.map(({ script }) => script))];
  await Promise.all(scripts.flatMap(({ commits }) => commits.map((commit) => store.log.commit(commit))));

  await store.db.transaction().execute(async (db) => {
    for (const guests of batches([...new Set([...wanted.flatMap((copy) => copy.guests), ...moreGuests])])) {
      await db
        .insertInto('guests')
        .values(guests.map((id) => ({ id, name: 'Silver Falcon', created_at: Date.now() })))
        .execute();
      await db
        .insertInto('tokens')
        .values(guests.map((id) => ({ guest_id: id, hash: createHash('sha256').update(id).digest('hex') })))
        .execute();
    }
    for (const batch of batches(wanted.toSorted((one, other) => (one.id < other.id ? -1 : 1)))) {
      const rows = batch
        .map((copy) => ({ ...copy, after: copy.script.commits[copy.upTo]?.after }))
        .flatMap(({ after, ...copy }) => (after ? { ...copy, after } : []));
      const own = (column: string): unknown =>
        sql`replace(replace(${sql.ref(column)}, ${GUESTS[0]}, copy.column4), ${GUESTS[1]}, copy.column5)`;
      await sql`insert into steps
        select copy.column1, number, at, seat, ${own('command_id')}, command, events, ${own('patch')}, ${own('snapshot')}
        from (values ${sql.join(rows.map(({ id, script, upTo, guests }) => sql`(${id}, ${script.id}, ${upTo}, ${guests[0]}, ${guests[1] ?? ''})`))}) as copy
        cross join steps on match_id = copy.column2 and number <= copy.column3`.execute(db);
      await db
        .insertInto('matches')
        .values(
          rows.map(({ id, upTo, after }) => ({
            id,
            mode: after.mode,
            rules: after.rules,
            listed: 1,
            bots: 0,
            paired: 0,
            status: statusOf(after),
            step: upTo,
            created_at: Date.now(),
            due_at: after.deadline,
          })),
        )
        .execute();
      await db
        .insertInto('seats')
        .values(
          rows.flatMap(({ id, guests, after }) =>
            guests.map((guest, seat) => ({
              guest_id: guest,
              match_id: id,
              seat,
              mode: after.mode,
              ended_at: after.outcome && Date.now(),
            })),
          ),
        )
        .execute();
    }
    await db
      .deleteFrom('steps')
      .where(
        'match_id',
        'in',
        scripts.map(({ id }) => id),
      )
      .execute();
  });
  await store.close();
}

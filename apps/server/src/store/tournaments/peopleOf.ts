import { sql } from 'kysely';
import { NAMED, type Named, namedBy } from '../accounts/Named.ts';
import { ownerOf } from '../ownerOf.ts';
import type { Database } from '../Tables.ts';

/** Whoever goes by an id today. */
export interface Person extends Named {
  readonly id: string;
}

export type People = (guest: string) => Person;

/** Looks many guests up with one query. */
export async function peopleOf(db: Database, guests: readonly string[]): Promise<People> {
  const query = db
    .selectFrom('guests as asked')
    .innerJoin('guests', (join) => join.on('guests.id', '=', ownerOf(sql.ref<string>('asked.id'))))
    .leftJoin('accounts', 'accounts.guest_id', 'guests.id')
    .select(['asked.id as asked', 'guests.id', ...NAMED])
    .where('asked.id', 'in', guests);
  const rows = guests.length > 0 ? await query.execute() : [];
  const people = new Map(rows.map((row) => [row.asked, { id: row.id, ...namedBy(row) }]));
  return (guest) => people.get(guest) ?? { id: guest, name: '' };
}

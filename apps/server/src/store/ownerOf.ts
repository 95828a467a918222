import { type RawBuilder, sql } from 'kysely';

/** The guest that an id has been merged into, or else the id itself. */
export function ownerOf(id: RawBuilder<string> | string): RawBuilder<string> {
  return sql<string>`coalesce((select into_id from merged_guests where merged_guests.id = ${id}), ${id})`;
}

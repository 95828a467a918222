import type { Database } from '../Tables.ts';

/** Browsers and addresses together. */
const PLACES_KEPT = 40;

/** The browsers and addresses from which each account has been signed in to, as hashes. */
export class PlaceStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async of(guest: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('known_places')
      .select('place')
      .where('guest_id', '=', guest)
      .execute();
    return rows.map(({ place }) => place);
  }

  async remember(guest: string, places: readonly string[], now: number): Promise<void> {
    await this.#db
      .insertInto('known_places')
      .values(places.map((place) => ({ guest_id: guest, place, at: now })))
      .onConflict((conflict) => conflict.columns(['guest_id', 'place']).doUpdateSet({ at: now }))
      .execute();
    const newest = this.#db
      .selectFrom('known_places')
      .select('place')
      .where('guest_id', '=', guest)
      .orderBy('at', 'desc')
      .limit(PLACES_KEPT);
    await this.#db
      .deleteFrom('known_places')
      .where('guest_id', '=', guest)
      .where('place', 'not in', newest)
      .execute();
  }
}

import { Client } from '@lairlands/client';

/** Guests who each rename once, so that no later name can cover up a lost one. */
export class Renamers {
  /** The names that were answered as done. No two are alike. */
  readonly names: string[] = [];
  readonly #urls: readonly string[];
  #serial = 0;

  constructor(urls: readonly string[]) {
    this.#urls = urls;
  }

  /** Makes a guest on each node. Resolves with the function that renames them, and tells how many were refused. */
  async prepare(): Promise<() => Promise<number>> {
    const guests = this.#urls.map((url) => new Client({ url }));
    await Promise.all(guests.map((guest) => guest.greet()));
    return async () => {
      const done = await Promise.all(guests.map((guest) => this.#rename(guest)));
      return done.filter((ok) => !ok).length;
    };
  }

  async #rename(guest: Client): Promise<boolean> {
    const name = `Renamed ${this.#serial++}`;
    const { ok } = await guest.rename(name);
    guest.close();
    if (ok) this.names.push(name);
    return ok;
  }
}

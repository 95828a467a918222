import { LIMITS } from '@lairlands/protocol';
import type { Guest } from '../GuestStore.ts';
import { lockGuests } from '../lockGuests.ts';
import type { Database } from '../Tables.ts';
import { type Holder, NO_PASSWORD } from './AccountStore.ts';
import { keysOfHandle } from './handleKeys.ts';
import { addToken, endSessionsOf, holdsToken, type NewSession } from './sessionRows.ts';

/** A bot is an account that belongs to another. It has one token, and no other way in. */
export class BotStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The oldest first. */
  of(owner: string): Promise<Guest[]> {
    return this.#db
      .selectFrom('accounts')
      .innerJoin('guests', 'id', 'guest_id')
      .select(['id', 'name'])
      .where('bot_of', '=', owner)
      .orderBy('accounts.created_at')
      .orderBy('lookup')
      .execute();
  }

  add(
    owner: Holder,
    { id, name }: Guest,
    session: NewSession,
  ): Promise<'added' | 'handleTaken' | 'tooManyBots' | 'unknownGuest'> {
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [owner.id]);
      // The owner may have been deleted meanwhile.
      if (!(await holdsToken(db, owner.id, owner.tokenHash))) return 'unknownGuest';
      if ((await new BotStore(db).of(owner.id)).length >= LIMITS.bots) return 'tooManyBots';
      const secrets = { password: NO_PASSWORD, recovery: NO_PASSWORD };
      const added = await db
        .insertInto('accounts')
        .values({
          guest_id: id,
          ...keysOfHandle(name),
          ...secrets,
          created_at: session.now,
          bot_of: owner.id,
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('guest_id')
        .executeTakeFirst();
      if (!added) return 'handleTaken';
      await db.insertInto('guests').values({ id, name, created_at: session.now }).execute();
      await addToken(db, id, session);
      return 'added';
    });
  }

  /** False if the bot has been deleted. */
  renewToken(owner: string, bot: string, session: NewSession): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [bot]);
      if (!(await new BotStore(db).of(owner)).some(({ id }) => id === bot)) return false;
      await endSessionsOf(db, bot, session.now);
      await addToken(db, bot, session);
      return true;
    });
  }
}

import { type ChatLine, type ChatRoom, LIMITS } from '@lairlands/protocol';
import { sql } from 'kysely';
import type { Database, Tables } from './Tables.ts';

export const CHAT_ROOMS: readonly ChatRoom[] = ['players', 'spectators'];

/** How many lines a report keeps from before the one that it is about, and from after. */
const CONTEXT = { before: 12, after: 4 };

const COLUMNS = ['line_id', 'number', 'room', 'name', 'text'] as const;

/** With the id by which its writer went. A removed one has no text. */
export type StoredLine = Omit<ChatLine, 'seat' | 'removed'> & { readonly guest: string };

function read({ line_id: id, ...line }: Omit<Tables['chat'], 'match_id' | 'at'>): StoredLine {
  return { ...line, guest: id.slice(0, id.indexOf(':')) };
}

export class ChatStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Adds a line once, however often its id comes. */
  async add(
    match: string,
    id: string,
    line: Omit<StoredLine, 'number' | 'guest'>,
    at: number,
  ): Promise<void> {
    const number = sql<number>`(select coalesce(max(number), 0) + 1 from chat where match_id = ${match})`;
    const insert = this.#db
      .insertInto('chat')
      .values({ match_id: match, number, line_id: id, ...line, at })
      .onConflict((conflict) => conflict.doNothing())
      .returning('number');
    const find = this.#db
      .selectFrom('chat')
      .select('number')
      .where('match_id', '=', match)
      .where('line_id', '=', id);
    // Neither finds a row when another node has just taken the number.
    while (!(await insert.executeTakeFirst()) && !(await find.executeTakeFirst()));
  }

  /** Each room's last lines after a number, in order. */
  async after(match: string, number: number): Promise<StoredLine[]> {
    const lines = this.#db.selectFrom('chat').where('match_id', '=', match).where('number', '>', number);
    const lastOf = CHAT_ROOMS.map((room) =>
      lines.select('number').where('room', '=', room).orderBy('number', 'desc').limit(LIMITS.chatHistory),
    );
    const rows = await lines
      .select(COLUMNS)
      .where((where) => where.or(lastOf.map((last) => where('number', 'in', last))))
      .orderBy('number')
      .execute();
    return rows.map(read);
  }

  /** A line and its neighbours in these rooms, in order. With no number, the last lines. */
  async around(match: string, rooms: readonly ChatRoom[], number = 2 ** 31 - 1): Promise<StoredLine[]> {
    const lines = this.#db
      .selectFrom('chat')
      .select(COLUMNS)
      .where('match_id', '=', match)
      .where('room', 'in', rooms)
      .where('text', '!=', '');
    const upTo = lines
      .where('number', '<=', number)
      .orderBy('number', 'desc')
      .limit(CONTEXT.before + 1);
    const later = lines.where('number', '>', number).orderBy('number').limit(CONTEXT.after);
    return [...(await upTo.execute()).reverse(), ...(await later.execute())].map(read);
  }

  /** False if there is no such line, or it is gone already. */
  async remove(match: string, number: number): Promise<boolean> {
    const removed = await this.#db
      .updateTable('chat')
      .set({ text: '' })
      .where('match_id', '=', match)
      .where('number', '=', number)
      .where('text', '!=', '')
      .returning('number')
      .execute();
    return removed.length > 0;
  }

  async removedIn(match: string): Promise<StoredLine[]> {
    const rows = await this.#db
      .selectFrom('chat')
      .select(COLUMNS)
      .where('match_id', '=', match)
      .where('text', '=', '')
      .execute();
    return rows.map(read);
  }
}

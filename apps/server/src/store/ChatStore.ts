import { type ChatLine, type ChatRoom, LIMITS } from '@lairlands/protocol';
import { sql } from 'kysely';
import type { Database } from './Tables.ts';

export const CHAT_ROOMS: readonly ChatRoom[] = ['players', 'spectators'];

export class ChatStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Adds a line once, however often its id comes. */
  async add(match: string, id: string, line: Omit<ChatLine, 'number' | 'seat'>, at: number): Promise<void> {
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
  async after(match: string, number: number): Promise<(ChatLine & { id: string })[]> {
    const lines = this.#db.selectFrom('chat').where('match_id', '=', match).where('number', '>', number);
    const lastOf = CHAT_ROOMS.map((room) =>
      lines.select('number').where('room', '=', room).orderBy('number', 'desc').limit(LIMITS.chatHistory),
    );
    return lines
      .select(['line_id as id', 'number', 'room', 'name', 'text'])
      .where((where) => where.or(lastOf.map((last) => where('number', 'in', last))))
      .orderBy('number')
      .execute();
  }
}

import type { Relay } from '../cluster/Relay.ts';
import type { Sanctions } from '../guards/Sanctions.ts';
import type { GameServer, GameSocket } from '../guests/GameSocket.ts';
import type { Matches } from '../matches/Matches.ts';
import { Queue } from '../platform/Queue.ts';
import type { AuditRow } from '../store/moderation/AuditLog.ts';
import type { Store } from '../store/Store.ts';

interface Deps {
  readonly store: Store;
  readonly matches: Matches;
  readonly sanctions: Sanctions;
  readonly io: GameServer;
  readonly relay: Relay;
}

/**
 * Brings this node's sockets and chats up to the audit log. It reads the log each beat, so an act also takes effect
 * when the relay loses the news of it, or when the operator's command, which has no relay, is behind it.
 */
export class Enforcer {
  readonly #deps: Deps;
  readonly #queue = new Queue();
  #lastEntry = 0;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** Before the first socket: what is in the log by then is in the store too. */
  async start(): Promise<void> {
    this.#lastEntry = await this.#deps.store.audit.lastNumber();
  }

  /** After an act on this node. */
  spread(): Promise<void> {
    this.#deps.relay.announce({ type: 'audited' });
    return this.catchUp();
  }

  catchUp(): Promise<void> {
    return this.#queue.run(async () => {
      for (const entry of await this.#deps.store.audit.after(this.#lastEntry)) {
        await this.#enforce(entry);
        this.#lastEntry = entry.number;
      }
    });
  }

  /** Has a guest's open pages, on every node, ask afresh who they are and what they may read. */
  nudge(guest: string): void {
    this.#deps.relay.announce({ type: 'conduct', guest });
    this.nudgeHere(guest);
  }

  nudgeHere(guest: string): void {
    for (const socket of this.#socketsOf(guest)) socket.emit('conduct');
  }

  async #enforce({ act, guest_id: guest, match_id: match }: AuditRow): Promise<void> {
    const { store, matches, sanctions } = this.#deps;
    // The accused must not learn that there was a report.
    if (act === 'dismiss') return;
    if (match) return matches.peek(match)?.chat.revise();
    if (act === 'rename') {
      const ids = await store.guests.idsOf(guest);
      for (const { chat } of matches.peekAll()) if (chat.hasLinesBy(ids)) await chat.revise();
    }
    this.nudgeHere(guest);
    if (act !== 'ban') return;
    const banned = [guest, ...(await store.bots.of(guest)).map(({ id }) => id)];
    for (const socket of banned.flatMap((each) => this.#socketsOf(each)))
      if (await sanctions.whyBanned(socket.data)) socket.disconnect(true);
  }

  #socketsOf(guest: string): GameSocket[] {
    return [...this.#deps.io.sockets.sockets.values()].filter(({ data }) => data.ids.includes(guest));
  }
}

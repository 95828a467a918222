import { type AccountExport, type Answer, fail } from '@lairlands/protocol';
import type { Sessions } from '../accounts/Sessions.ts';
import type { Clock } from '../platform/Clock.ts';
import type { KnownGuest } from '../store/GuestStore.ts';
import { deleteAccount, deleteBot } from '../store/privacy/deleteAccount.ts';
import { exportAccount } from '../store/privacy/exportAccount.ts';
import type { Database } from '../store/Tables.ts';
import type { NameEraser } from './NameEraser.ts';

interface Deps {
  readonly db: Database;
  readonly sessions: Sessions;
  readonly eraser: NameEraser;
  readonly clock: Clock;
}

/** An account's right to take its data along, and to have it deleted. */
export class OwnData {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async export({ name, ids }: KnownGuest): Promise<AccountExport> {
    const { db, clock } = this.#deps;
    return { handle: name, exportedAt: clock.now(), lists: await exportAccount(db, ids) };
  }

  /** The account is gone when this resolves. Its name then leaves its matches one by one. */
  async delete(guest: KnownGuest): Promise<Answer> {
    const { db, clock } = this.#deps;
    return (await deleteAccount(db, guest, clock.now())) ? this.#followUp() : fail('unknownGuest');
  }

  async deleteBot(id: string): Promise<Answer> {
    await deleteBot(this.#deps.db, id, this.#deps.clock.now());
    return this.#followUp();
  }

  async #followUp(): Promise<Answer> {
    void this.#deps.eraser.erase();
    await this.#deps.sessions.announceEnded();
    return { ok: true };
  }
}

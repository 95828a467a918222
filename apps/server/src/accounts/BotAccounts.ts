import { type Answer, type BotToken, fail } from '@lairlands/protocol';
import { hashOf, newGuestId, newSecret } from '../guests/credentials.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Account, Holder } from '../store/accounts/AccountStore.ts';
import type { NewSession } from '../store/accounts/sessionRows.ts';
import type { Store } from '../store/Store.ts';
import { isReserved, RESERVED_HANDLE } from './reservedHandles.ts';
import type { Sessions } from './Sessions.ts';

interface Deps {
  readonly store: Pick<Store, 'accounts' | 'bots'>;
  readonly sessions: Sessions;
  readonly clock: Clock;
}

/** Makes an account's bots, and their tokens. */
export class BotAccounts {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async add(owner: Holder, handle: string): Promise<Answer<BotToken>> {
    if (isReserved(handle)) return RESERVED_HANDLE;
    const { token, session } = this.#newToken();
    const outcome = await this.#deps.store.bots.add(owner, { id: newGuestId(), name: handle }, session);
    return outcome === 'added' ? { ok: true, handle, token } : fail(outcome);
  }

  async find(owner: string, handle: string): Promise<Answer<Account>> {
    const bot = await this.#deps.store.accounts.byHandle(handle);
    return bot?.owner === owner ? { ok: true, ...bot } : fail('unknownBot');
  }

  async renewToken(owner: string, handle: string): Promise<Answer<BotToken>> {
    const { store, sessions } = this.#deps;
    const bot = await this.find(owner, handle);
    if (!bot.ok) return bot;
    const { token, session } = this.#newToken();
    if (!(await store.bots.renewToken(owner, bot.id, session))) return fail('unknownBot');
    await sessions.announceEnded();
    return { ok: true, handle: bot.name, token };
  }

  #newToken(): { token: string; session: NewSession } {
    // A secret may begin with a dash, which a command line would take for a flag.
    const token = `bot_${newSecret()}`;
    return { token, session: { hash: hashOf(token), device: undefined, now: this.#deps.clock.now() } };
  }
}

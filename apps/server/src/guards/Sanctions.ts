import { type CivilGreeting, type Conduct, fail, type Refused, type Sanction } from '@lairlands/protocol';
import type { Caller } from '../guests/Caller.ts';
import type { Clock } from '../platform/Clock.ts';
import type { SanctionKind } from '../store/moderation/ModerationTables.ts';
import { NEVER, type SanctionRow } from '../store/moderation/SanctionStore.ts';
import type { Store } from '../store/Store.ts';

const UTC = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });

function termOf(until: number): string {
  return until === NEVER ? 'for good' : `until ${UTC.format(until)} UTC`;
}

function shown(rows: readonly SanctionRow[], kind: SanctionKind): Sanction | undefined {
  const row = rows.find((each) => each.kind === kind);
  return row && { reason: row.reason, until: row.until === NEVER ? undefined : row.until };
}

function refusalOf(code: 'banned' | 'silenced', { until, reason }: SanctionRow): Refused {
  return fail(code, `A moderator has ${code} you ${termOf(until)}. The reason: ${reason}`);
}

/** Says what moderators have barred a guest from. It asks the store each time, so nothing here goes stale. */
export class Sanctions {
  readonly #store: Store;
  readonly #clock: Clock;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  async conductOf(guest: string): Promise<Conduct> {
    const { renamed: _, ...conduct } = await this.greetingOf(guest);
    return conduct;
  }

  async greetingOf(guest: string): Promise<CivilGreeting> {
    const rows = await this.#store.sanctions.of(guest, this.#clock.now());
    return {
      moderator: (await this.#store.moderators.has(guest)) || undefined,
      silenced: shown(rows, 'silence'),
      banned: shown(rows, 'ban'),
      renamed: shown(rows, 'rename'),
    };
  }

  /** An `address` is barred as it is seen, if the ban says so. So the server keeps nobody's beforehand. */
  async whyBanned({ guest, address }: Pick<Caller, 'guest'> & Partial<Caller>): Promise<Refused | undefined> {
    const now = this.#clock.now();
    const ban = (await this.#store.sanctions.of(guest, now)).find(({ kind }) => kind === 'ban');
    if (ban && address && ban.network_until > now) await this.#store.sanctions.barAddress(ban, address, now);
    return ban && refusalOf('banned', ban);
  }

  async whySilenced(guest: string): Promise<Refused | undefined> {
    const rows = await this.#store.sanctions.of(guest, this.#clock.now());
    const silence = rows.find(({ kind }) => kind === 'silence');
    return silence && refusalOf('silenced', silence);
  }

  async whyNoNewGuest(address: string): Promise<Refused | undefined> {
    const until = await this.#store.sanctions.barredUntil(address, this.#clock.now());
    if (until === undefined) return undefined;
    return fail(
      'networkBarred',
      `Somebody on your network was banned, so it can have no new guests ${termOf(until)}.`,
    );
  }

  async acknowledgeRename(guest: string): Promise<void> {
    await this.#store.sanctions.lift(guest, 'rename', this.#clock.now());
  }
}

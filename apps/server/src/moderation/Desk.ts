import {
  type Answer,
  type AuditEntry,
  fail,
  type OpenReport,
  type Page,
  type Person,
  type Sanctioned,
} from '@lairlands/protocol';
import type { Sanctions } from '../guards/Sanctions.ts';
import type { Clock } from '../platform/Clock.ts';
import type { AuditRow } from '../store/moderation/AuditLog.ts';
import type { StoredReport } from '../store/moderation/ReportStore.ts';
import type { Store } from '../store/Store.ts';

async function mapPage<From, To>(page: Page<From>, show: (row: From) => Promise<To>): Promise<Page<To>> {
  const rows: To[] = [];
  // One at a time, so that the desk never takes every connection from the matches.
  for (const row of page.rows) rows.push(await show(row));
  return { ...page, rows };
}

/** What moderators read. Ids stay here, and names go out. */
export class Desk {
  readonly #store: Store;
  readonly #sanctions: Sanctions;
  readonly #clock: Clock;

  constructor(store: Store, sanctions: Sanctions, clock: Clock) {
    this.#store = store;
    this.#sanctions = sanctions;
    this.#clock = clock;
  }

  async reports(moderator: string, page: number): Promise<Page<OpenReport>> {
    return mapPage(await this.#store.reports.pageFor(moderator, page), (report) => this.#report(report));
  }

  async log(page: number): Promise<Page<AuditEntry>> {
    return mapPage(await this.#store.audit.page(page), (row) => this.#entry(row));
  }

  async sanctioned(page: number): Promise<Page<Sanctioned>> {
    const found = await this.#store.sanctions.inForce(this.#clock.now(), page);
    return mapPage(found, async ({ guest, entry }) => ({ entry, ...(await this.#person(guest)) }));
  }

  async player(handle: string): Promise<Answer<Person>> {
    const account = await this.#store.accounts.byHandle(handle);
    return account ? { ok: true, ...(await this.#person(account.id)) } : fail('unknownPlayer');
  }

  async #person(guest: string): Promise<Person> {
    return { ...(await this.#store.guests.named(guest)), ...(await this.#sanctions.conductOf(guest)) };
  }

  async #nameOf(guest: string): Promise<string> {
    return (await this.#store.guests.named(guest)).name;
  }

  async #report({
    id,
    at,
    reason,
    note,
    reporter_id,
    accused_id,
    evidence,
  }: StoredReport): Promise<OpenReport> {
    const { chat, ...place } = evidence;
    const accusedIds = await this.#store.guests.idsOf(accused_id);
    const removed = place.match ? await this.#store.chat.removedIn(place.match) : [];
    const names = new Map<string, string>();
    for (const { guest } of chat) if (!names.has(guest)) names.set(guest, await this.#nameOf(guest));
    return {
      report: id,
      at,
      reason,
      note,
      reporter: await this.#nameOf(reporter_id),
      accused: await this.#person(accused_id),
      ...place,
      chat: chat.map(({ number, guest, text }) => ({
        number,
        name: names.get(guest) ?? '',
        text,
        byAccused: accusedIds.includes(guest),
        removed: removed.some((line) => line.number === number),
      })),
    };
  }

  async #entry({
    number,
    at,
    moderator_id,
    act,
    guest_id,
    reason,
    was,
    until,
    network,
  }: AuditRow): Promise<AuditEntry> {
    return {
      entry: number,
      at,
      by: moderator_id === null ? undefined : await this.#nameOf(moderator_id),
      act,
      whom: await this.#person(guest_id),
      reason,
      was: was ?? undefined,
      until: until ?? undefined,
      network: network === 1 || undefined,
    };
  }
}

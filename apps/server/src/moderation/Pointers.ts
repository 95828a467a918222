import { type Answer, fail, isCode, type Suspect, type Whom } from '@lairlands/protocol';
import type { Matches } from '../matches/Matches.ts';
import { CHAT_ROOMS } from '../store/ChatStore.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { Evidence } from '../store/moderation/ReportStore.ts';
import type { Store } from '../store/Store.ts';

/** Who is pointed at, and what there is to see of them in that place. */
export interface Pointed {
  /** Never the id of a merged guest. */
  readonly guest: string;
  readonly evidence: Evidence;
}

/** Finds the person behind a handle, a seat, a chat line or a tournament. */
export class Pointers {
  readonly #store: Store;
  readonly #matches: Matches;

  constructor(store: Store, matches: Matches) {
    this.#store = store;
    this.#matches = matches;
  }

  /** A `reader` can point only at lines that they may read. A moderator is none, and can point at any. */
  async follow(whom: Whom, reader?: GuestIds): Promise<Answer<Pointed>> {
    const found = await this.#find(whom, reader);
    return found.ok
      ? { ...found, guest: (await this.#store.guests.idsOf(found.guest))[0] ?? found.guest }
      : found;
  }

  /** A moderator can also point by a report or by the audit log. */
  async followFor(moderator: string, suspect: Suspect): Promise<Answer<Pointed>> {
    if ('report' in suspect) {
      const report = await this.#store.reports.findFor(moderator, suspect.report);
      return report
        ? { ok: true, guest: report.accused_id, evidence: report.evidence }
        : fail('unknownReport');
    }
    if (!('entry' in suspect)) return this.follow(suspect);
    const entry = await this.#store.audit.find(suspect.entry);
    if (!entry) return fail('unknownPlayer', 'The audit log has no entry with that number.');
    return { ok: true, guest: entry.guest_id, evidence: { quotes: [], chat: [] } };
  }

  async #find(whom: Whom, reader: GuestIds | undefined): Promise<Answer<Pointed>> {
    if ('match' in whom) return this.#inMatch(whom, reader);
    if ('tournament' in whom) return this.#organiserOf(whom.tournament);
    const account = await this.#store.accounts.byHandle(whom.handle);
    return account
      ? { ok: true, guest: account.id, evidence: { quotes: [account.name], chat: [] } }
      : fail('unknownPlayer');
  }

  async #organiserOf(tournament: string): Promise<Answer<Pointed>> {
    const stored = isCode(tournament) && (await this.#store.tournaments.load(tournament));
    if (!stored) return fail('unknownTournament');
    const { organiser, terms } = stored.state;
    return { ok: true, guest: organiser, evidence: { quotes: [terms.title], tournament, chat: [] } };
  }

  async #inMatch(
    whom: Extract<Whom, { match: string }>,
    reader: GuestIds | undefined,
  ): Promise<Answer<Pointed>> {
    const { match } = whom;
    const live = await this.#matches.find(match);
    if (!live) return this.#matches.whyNotFound(match);
    await live.refresh();
    const line = 'line' in whom ? whom.line : undefined;
    const lines = await this.#store.chat.around(
      match,
      reader ? live.chat.roomsOpenTo(reader) : CHAT_ROOMS,
      line,
    );
    const chat = lines.map(({ number, guest, text }) => ({ number, guest, text }));

    if ('line' in whom) {
      const said = lines.find(({ number }) => number === line);
      if (!said) return fail('unknownLine');
      return { ok: true, guest: said.guest, evidence: { quotes: [said.name], match, line, chat } };
    }
    const player = live.match.players[whom.seat];
    if (!player || player.bot) return fail('unknownPlayer', 'No person has that seat.');
    // From a view, so that a report gives away no hidden pick.
    const hero = live.history.viewFor('spectator').players[whom.seat]?.pick?.name;
    const quotes = [...new Set([player.name, hero ?? player.name])];
    return { ok: true, guest: player.guest, evidence: { quotes, match, chat } };
  }
}

import { HOUR, MINUTE } from '@lairlands/core';
import { type Answer, fail, type ModeratorAct, type Refused, type Suspect } from '@lairlands/protocol';
import { cancelInvitesOf } from '../matches/cancelInvite.ts';
import type { Matches } from '../matches/Matches.ts';
import type { Clock } from '../platform/Clock.ts';
import type { NameEraser } from '../privacy/NameEraser.ts';
import { voidLink } from '../store/accounts/sessionRows.ts';
import { ChatStore } from '../store/ChatStore.ts';
import type { NewEntry } from '../store/moderation/AuditLog.ts';
import { ReportStore } from '../store/moderation/ReportStore.ts';
import { NEVER, SanctionStore } from '../store/moderation/SanctionStore.ts';
import type { Store } from '../store/Store.ts';
import type { Database } from '../store/Tables.ts';
import { changeTerms } from './changeTerms.ts';
import type { Enforcer } from './Enforcer.ts';
import type { Pointed, Pointers } from './Pointers.ts';
import { renameGuest } from './renameGuest.ts';

/** How long a ban can keep new guests from an address. Many innocents may share it. */
const NETWORK_MS = HOUR;

/** What an act adds to its entry in the audit log, and what it does in that entry's transaction. */
interface Deed {
  readonly entry?: Partial<NewEntry>;
  run(db: Database, guest: string): Promise<Refused | undefined>;
}

interface Deps {
  readonly store: Store;
  readonly matches: Matches;
  readonly pointers: Pointers;
  readonly enforcer: Enforcer;
  readonly eraser: NameEraser;
  readonly clock: Clock;
}

function suspectOf(act: ModeratorAct): Suspect {
  if ('whom' in act) return act.whom;
  if ('tournament' in act) return { tournament: act.tournament };
  return act.type === 'dismiss' ? { report: act.report } : { match: act.match, line: act.line };
}

/** Carries out what moderators decide. */
export class Acts {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async perform(moderator: string, act: ModeratorAct): Promise<Answer> {
    const { store, matches, pointers, enforcer, eraser, clock } = this.#deps;
    const suspect = await pointers.followFor(moderator, suspectOf(act));
    if (!suspect.ok) return suspect;
    // A moderator can come by a silence, by signing in on a silenced guest's browser. Another may lift it.
    const mayTouchModerator =
      act.type === 'dismiss' || (act.type === 'unsilence' && suspect.guest !== moderator);
    if (!mayTouchModerator && (await store.moderators.has(suspect.guest))) return fail('isModerator');
    const at = clock.now();
    const { entry, run } = await this.#deedOf(act, suspect, at);
    const reason = 'reason' in act ? act.reason : '';
    const refusal = await store.audit.record(
      { at, moderator_id: moderator, act: act.type, guest_id: suspect.guest, reason, ...entry },
      run,
    );
    if (refusal) return refusal;
    await enforcer.spread();
    if (act.type === 'ban')
      await cancelInvitesOf(await store.guests.idsOf(suspect.guest), store.matches, matches);
    // It takes long for one with many matches, and goes on after a restart.
    if (act.type === 'rename') void eraser.erase();
    return { ok: true };
  }

  async #deedOf(act: ModeratorAct, { guest: suspect, evidence }: Pointed, now: number): Promise<Deed> {
    switch (act.type) {
      case 'dismiss':
        return {
          run: async (db) =>
            (await new ReportStore(db).close(act.report)) ? undefined : fail('unknownReport'),
        };
      case 'removeLine':
        return {
          entry: { match_id: act.match, was: evidence.chat.find(({ number }) => number === act.line)?.text },
          run: async (db) =>
            (await new ChatStore(db).remove(act.match, act.line)) ? undefined : fail('unknownLine'),
        };
      case 'rename':
        return {
          entry: { was: (await this.#deps.store.guests.named(suspect)).name },
          run: async (db, guest) => {
            const refusal = await renameGuest(db, guest, act.name);
            const word = { guest_id: guest, reason: act.reason, until: NEVER, network_until: 0 };
            if (!refusal) await new SanctionStore(db).impose({ ...word, kind: 'rename' });
            return refusal;
          },
        };
      case 'silence':
      case 'ban': {
        const until = act.minutes && now + act.minutes * MINUTE;
        const network_until =
          act.type === 'ban' && act.network ? Math.min(now + NETWORK_MS, until ?? NEVER) : 0;
        const sanction = { kind: act.type, reason: act.reason, until: until ?? NEVER, network_until };
        return {
          entry: { until, network: network_until > 0 ? 1 : 0 },
          run: async (db, guest) => {
            await new SanctionStore(db).impose({ ...sanction, guest_id: guest });
            // Whoever followed it would be banned too.
            if (act.type === 'ban') await voidLink(db, guest);
            return undefined;
          },
        };
      }
      case 'unsilence':
      case 'unban': {
        const kind = act.type === 'unban' ? 'ban' : 'silence';
        return {
          run: async (db, guest) =>
            (await new SanctionStore(db).lift(guest, kind, now)) ? undefined : fail('notSanctioned'),
        };
      }
      case 'retitle':
      case 'hide': {
        const change = act.type === 'hide' ? ({ listed: false } as const) : { title: act.title };
        return {
          entry: { was: evidence.quotes[0] },
          run: async (db) => void (await changeTerms(db, act.tournament, change)),
        };
      }
    }
  }
}

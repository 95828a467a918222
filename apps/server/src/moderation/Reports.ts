import { type Answer, fail, type NewReport } from '@lairlands/protocol';
import type { RateLimits } from '../guards/RateLimits.ts';
import type { Caller } from '../guests/Caller.ts';
import { hashOf } from '../guests/credentials.ts';
import type { Clock } from '../platform/Clock.ts';
import type { ReportStore } from '../store/moderation/ReportStore.ts';
import type { Pointers } from './Pointers.ts';

interface Deps {
  readonly reports: ReportStore;
  readonly pointers: Pointers;
  readonly rates: RateLimits;
  readonly clock: Clock;
}

/** Takes players' reports, each with a copy of what they saw. */
export class Reports {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async add(caller: Caller, { whom, reason, note = '' }: NewReport): Promise<Answer> {
    const { reports, pointers, rates, clock } = this.#deps;
    const accused = await pointers.follow(whom, caller.ids);
    if (!accused.ok) return accused;
    if (accused.guest === caller.guest) return fail('thatIsYou', 'You cannot report yourself.');
    const tooMany = await rates.report(caller);
    if (tooMany) return tooMany;
    const { chat: _, ...subject } = accused.evidence;
    // One reporter's word on one thing is one report.
    const id = hashOf(JSON.stringify([caller.guest, accused.guest, subject, reason])).slice(0, 24);
    const parties = { reporter_id: caller.guest, accused_id: accused.guest };
    await reports.add({ id, at: clock.now(), ...parties, reason, note, evidence: accused.evidence });
    return { ok: true };
  }
}

import { isTableEvent, type MatchEvent } from '@lairlands/core';
import { type Blow, blowIn, isStrike } from './blows.ts';
import type { Who } from './Combatant.ts';

/** A blow, and the move that it is part of: an attack or a skill, with all that came of it. */
export interface Told {
  /** Its place in the chronicle. */
  readonly serial: number;
  readonly blow: Blow;
  /** Whose move it is. Nobody's before the first of a fight. */
  readonly mover?: Who;
  readonly bySkill: boolean;
}

/** More than the longest two moves have. */
const MOST_BLOWS = 24;

function otherOf(who: Who): Who {
  if (typeof who === 'number') return 1 - who;
  return who === 'hero' ? 'monster' : 'hero';
}

/** Who made the move that this blow could open. */
function openerOf(blow: Blow): Who | undefined {
  if (blow.type === 'battleEnded' && blow.result === 'fled') return 'hero';
  if (blow.type === 'skillUsed' || blow.type === 'missed') return blow.who;
  return blow.type === 'wounded' || blow.type === 'blocked' ? otherOf(blow.who) : undefined;
}

/** A skill's strike follows its name or its price. A monster moves once a round, so its second is a skill's too. */
function carriesOn(blow: Blow, last: Told | undefined): boolean {
  if (!last?.bySkill || !isStrike(blow) || openerOf(blow) !== last.mover) return false;
  return last.mover === 'monster' || last.blow.type === 'skillUsed' || last.blow.type === 'paid';
}

/** The newest blows, back to the first event that is no part of this fight. */
function recentBlows(chronicle: readonly MatchEvent[]): Pick<Told, 'serial' | 'blow'>[] {
  const recent = [];
  for (let serial = chronicle.length - 1; recent.length < MOST_BLOWS; serial--) {
    const event = chronicle[serial];
    if (event && isTableEvent(event)) continue;
    const blow = event && blowIn(event);
    if (!blow) break;
    recent.unshift({ serial, blow });
  }
  return recent;
}

/** The last move, and before it that of `first` if it answers one. */
export function lastExchange(chronicle: readonly MatchEvent[], first: Who): Told[] {
  let exchange: Told[] = [];
  for (const { serial, blow } of recentBlows(chronicle)) {
    const last = exchange.at(-1);
    const mover = carriesOn(blow, last) ? undefined : openerOf(blow);
    if (mover === undefined) {
      exchange.push({ bySkill: false, ...last, serial, blow });
      continue;
    }
    const answers = mover !== first && last?.mover === first && last.blow.type !== 'boutBegan';
    if (!answers) exchange = [];
    exchange.push({ serial, blow, mover, bySkill: blow.type === 'skillUsed' });
  }
  return exchange;
}

import { capitalised, type Subject, says, thirdPerson, YOU } from '../grammar.ts';
import type { BattleEvent, BattleResult, Corner } from './battle.ts';

import type { Deed } from './moves.ts';

export interface BattleCast {
  /** Left out when the reader is the hero. */
  readonly hero?: string;
  readonly monster: string;
  /** What a round is called, where the match has rounds of its own. */
  readonly round?: string;
}

export function narrateBattle(event: BattleEvent, names: BattleCast): string {
  const cast: Record<Corner, Subject> = {
    hero: subjectOf(names.hero),
    monster: thirdPerson(names.monster),
  };
  if (event.type === 'roundBegan') {
    const turns = event.turns === 1 ? '1 turn' : `${event.turns} turns`;
    return `${names.round ?? 'Round'} ${event.round} · ${says(cast.hero, 'have', 'has')} ${turns}`;
  }
  if (event.type === 'battleEnded') return narrateResult(event.result, cast);

  return tell(event, cast[event.who], cast[event.who === 'hero' ? 'monster' : 'hero']);
}

/** `who` is the name of the one whom the deed is of. The reader's name is left out. */
export function narrateDeed(deed: Deed<unknown>, who: string | undefined, other: string | undefined): string {
  return tell(deed, subjectOf(who), subjectOf(other));
}

function subjectOf(name: string | undefined): Subject {
  return name === undefined ? YOU : thirdPerson(name);
}

function tell(event: Deed<unknown>, who: Subject, other: Subject): string {
  switch (event.type) {
    case 'skillUsed':
      return `${says(who, 'use')} ${event.skill}.`;
    case 'paid':
      return `${says(who, 'pay')} ${event.amount} HP (${event.hp} left).`;
    case 'missed':
      return `${says(who, 'miss', 'misses')}.`;
    case 'blocked':
      return `${says(who, 'block')} ${other.possessive} blow.`;
    case 'wounded':
      return `${says(other, 'hit')} ${who.name} for ${event.amount} (${event.hp} left).`;
    case 'healed':
      return event.amount > 0
        ? `${says(who, 'heal')} ${event.amount} (${event.hp} HP).`
        : `${says(who, 'are', 'is')} already at full health.`;
    case 'extraTurn':
      return `${says(who, 'gain')} an extra turn.`;
    case 'caught':
      return `${says(who, 'are', 'is')} caught before the blow.`;
  }
}

function narrateResult(result: BattleResult, { hero, monster }: Record<Corner, Subject>): string {
  switch (result) {
    case 'won':
      return `${says(hero, 'slay')} ${monster.name}.`;
    case 'lost':
      return `${says(hero, 'fall')} to ${monster.name}.`;
    case 'fled':
      return `${says(hero, 'escape')} from ${monster.name}.`;
    case 'drawn':
      return `${hero === YOU ? capitalised(hero.name) : hero.name} and ${monster.name} break off the fight.`;
  }
}

import type { MatchEvent } from '@lairlands/core';
import type { Battle, BattleEvent } from '@lairlands/core/battle';
import type { Tone } from '../match/Chronicle.tsx';

/** How long each kind of battle event holds the stage. */
const BEAT_MS: Record<BattleEvent['type'], number> = {
  roundBegan: 0,
  skillUsed: 400,
  paid: 400,
  missed: 450,
  blocked: 450,
  wounded: 550,
  healed: 500,
  extraTurn: 400,
  caught: 500,
  battleEnded: 1000,
};

/** The battle event that a match's event is or carries. */
export function blowIn(event: MatchEvent): BattleEvent | undefined {
  if (event.type === 'fought') return event.blow;
  return event.type in BEAT_MS ? (event as BattleEvent) : undefined;
}

export function beatOf({ type }: BattleEvent): number {
  return BEAT_MS[type];
}

/** The battle as it should look once this event has been shown, and none after it. */
export function afterBlow(battle: Battle, blow: BattleEvent): Battle {
  if (blow.type === 'battleEnded') return { ...battle, result: blow.result };
  if (blow.type === 'extraTurn') return { ...battle, turnsLeft: battle.turnsLeft + 1 };
  return 'hp' in blow ? { ...battle, [blow.who]: { ...battle[blow.who], hp: blow.hp } } : battle;
}

export function afterTurn(battle: Battle): Battle {
  return { ...battle, turnsLeft: battle.turnsLeft - 1, turnsTaken: battle.turnsTaken + 1 };
}

export function toneOfBlow({ type }: BattleEvent): Tone {
  if (type === 'roundBegan') return 'heading';
  return type === 'battleEnded' ? 'major' : 'plain';
}

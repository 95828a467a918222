import type { MatchEvent } from '@lairlands/core';
import type { Battle, BattleEvent } from '@lairlands/core/battle';
import type { DuelEvent } from '@lairlands/core/duel';
import type { Line, Tone } from '../../../match/Chronicle.tsx';
import type { Sound } from '../../../settings/sounds.ts';

/** Anything that happens on a stage, against a monster or in a Duel. */
export type Blow = BattleEvent | DuelEvent;

/** How long each kind of blow holds the stage. */
const BEAT_MS: Record<Blow['type'], number> = {
  roundBegan: 0,
  boutBegan: 0,
  skillUsed: 400,
  paid: 400,
  missed: 450,
  blocked: 450,
  wounded: 550,
  healed: 500,
  extraTurn: 400,
  caught: 500,
  battleEnded: 1000,
  boutEnded: 1400,
};

/** The blow that a match's event is or carries. */
export function blowIn(event: MatchEvent): Blow | undefined {
  if (event.type === 'fought') return event.blow;
  return event.type in BEAT_MS ? (event as Blow) : undefined;
}

export function beatOf({ type }: Blow): number {
  return BEAT_MS[type];
}

/** The battle as it should look once this blow has been shown, and none after it. */
export function afterBlow(battle: Battle, blow: Blow): Battle {
  if (blow.type === 'battleEnded') return { ...battle, result: blow.result };
  if (blow.type === 'extraTurn') return { ...battle, turnsLeft: battle.turnsLeft + 1 };
  return 'hp' in blow && typeof blow.who === 'string'
    ? { ...battle, [blow.who]: { ...battle[blow.who], hp: blow.hp } }
    : battle;
}

export function afterTurn(battle: Battle): Battle {
  return { ...battle, turnsLeft: battle.turnsLeft - 1, turnsTaken: battle.turnsTaken + 1 };
}

function toneOf({ type }: Blow): Tone {
  if (type === 'roundBegan' || type === 'boutBegan') return 'heading';
  return type === 'battleEnded' || type === 'boutEnded' ? 'major' : 'plain';
}

/** A blow's line in the chronicle, given the words for it. */
export function lineOfBlow(blow: Blow, text: string): Line {
  const tellsAmount = blow.type === 'wounded' || blow.type === 'healed';
  return { text, tone: toneOf(blow), amount: tellsAmount ? String(blow.amount) : undefined };
}

const SOUNDS: Partial<Record<Blow['type'], Sound>> = {
  wounded: 'hit',
  missed: 'miss',
  caught: 'miss',
  blocked: 'block',
  healed: 'heal',
};

export function soundOfBlow(event: MatchEvent): Sound | undefined {
  const blow = blowIn(event);
  return blow && SOUNDS[blow.type];
}

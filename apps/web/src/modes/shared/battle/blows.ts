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
  boutBegan: 700,
  skillUsed: 600,
  paid: 450,
  missed: 600,
  blocked: 600,
  wounded: 600,
  healed: 600,
  extraTurn: 500,
  caught: 600,
  battleEnded: 1400,
  boutEnded: 1400,
};

/** How long a fighter takes to wind up and close in, before a strike lands. */
export const WINDUP_MS = 320;

const HEAVY_WOUND = 60;

/** Whether it is how a swing at the other fighter came out. */
export function isStrike({ type }: Blow): boolean {
  return type === 'wounded' || type === 'missed' || type === 'blocked';
}

/** Whether it shakes the stage. */
export function isHeavy(blow: Blow): boolean {
  return blow.type === 'wounded' && (blow.amount >= HEAVY_WOUND || blow.hp === 0);
}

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
  skillUsed: 'skill',
  extraTurn: 'select',
  boutEnded: 'fall',
};

export function soundOfBlow(event: MatchEvent): Sound | undefined {
  const blow = blowIn(event);
  if (blow?.type === 'battleEnded') return blow.result === 'won' || blow.result === 'lost' ? 'fall' : 'step';
  return blow && (isHeavy(blow) ? 'heavyHit' : SOUNDS[blow.type]);
}

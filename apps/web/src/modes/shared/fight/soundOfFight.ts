import type { MatchEvent } from '@lairlands/core';
import type { Sound } from '../../../settings/sounds.ts';
import { isFighterEvent, soundOfFighterEvent } from '../dice/fighterCues.ts';

const SOUNDS: Partial<Record<MatchEvent<'delve'>['type'], Sound>> = {
  rolled: 'dice',
  diceChanged: 'dice',
  spent: 'select',
  acted: 'skill',
  dodged: 'miss',
  stoodStunned: 'miss',
  summoned: 'spell',
  sealed: 'spell',
  strengthened: 'skill',
  fell: 'fall',
  perished: 'heavyHit',
};

export function soundOfFight(event: MatchEvent<'delve'>): Sound | undefined {
  if (event.type === 'fightEnded') return event.result === 'won' ? 'capture' : 'fall';
  return isFighterEvent(event) ? soundOfFighterEvent(event) : SOUNDS[event.type];
}

import type { MatchEvent } from '@lairlands/core';
import type { Sound } from '../../../settings/sounds.ts';
import { isFighterEvent, soundOfFighterEvent } from '../../shared/dice/fighterCues.ts';

const SOUNDS: Partial<Record<MatchEvent<'delve'>['type'], Sound>> = {
  rolled: 'dice',
  diceChanged: 'dice',
  spent: 'select',
  tookBack: 'select',
  acted: 'skill',
  dodged: 'miss',
  stoodStunned: 'miss',
  summoned: 'spell',
  sealed: 'spell',
  strengthened: 'skill',
  fell: 'fall',
  perished: 'heavyHit',
  entered: 'step',
  walkedOn: 'step',
  looted: 'coins',
  took: 'found',
};

/** Of events that come together, the last that has a sound is heard. */
export function soundOfDelve(event: MatchEvent<'delve'>): Sound | undefined {
  if (event.type === 'fightEnded') return event.result === 'won' ? 'capture' : 'fall';
  return isFighterEvent(event) ? soundOfFighterEvent(event) : SOUNDS[event.type];
}

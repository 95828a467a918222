import type { MatchEvent } from '@lairlands/core';
import type { Sound } from '../../../settings/sounds.ts';
import { isFighterEvent, soundOfFighterEvent } from '../../shared/dice/fighterCues.ts';

const SOUNDS: Partial<Record<MatchEvent<'duel'>['type'], Sound>> = {
  drafted: 'found',
  poolRolled: 'dice',
  taken: 'skill',
  diceChanged: 'dice',
  fell: 'heavyHit',
};

/** Of events that come together, the last that has a sound is heard. A bout ends alike in both editions. */
export function soundOfPool(event: MatchEvent<'duel'>): Sound | undefined {
  return isFighterEvent(event) ? soundOfFighterEvent(event) : SOUNDS[event.type];
}

import type { MatchEvent } from '@lairlands/core';
import type { Sound } from '../../../settings/sounds.ts';
import { soundOfFight } from '../../shared/fight/soundOfFight.ts';

const SOUNDS: Partial<Record<MatchEvent<'delve'>['type'], Sound>> = {
  tookBack: 'select',
  entered: 'step',
  walkedOn: 'step',
  looted: 'coins',
  took: 'found',
};

/** Of events that come together, the last that has a sound is heard. */
export function soundOfDelve(event: MatchEvent<'delve'>): Sound | undefined {
  return SOUNDS[event.type] ?? soundOfFight(event);
}

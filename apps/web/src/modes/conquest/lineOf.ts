import { isTableEvent, type MatchEvent } from '@lairlands/core';
import { type Conquest, narrate, type Report, type Sighting, sideOf } from '@lairlands/core/conquest';
import type { Sight } from '@lairlands/protocol';
import type { Line, Tone } from '../../match/Chronicle.tsx';
import { tableLine } from '../../match/tableTalk.ts';
import { toneOfBlow } from '../shared/battle/blows.ts';
import { namingFor, verdictOf } from './verdictOf.ts';

const TONES: Partial<Record<Report['type'], Tone>> = {
  turnBegan: 'heading',
  cityTaken: 'major',
  shrineTaken: 'major',
  besieged: 'major',
  founded: 'major',
  killed: 'major',
  deserted: 'major',
  lairOpened: 'major',
  moved: 'minor',
  lostSight: 'minor',
  rested: 'minor',
  earned: 'minor',
  reloaded: 'minor',
};

export function lineOf(
  event: MatchEvent<'conquest'> | Sighting,
  sight: Sight<'conquest'>,
  state: Conquest,
): Line | undefined {
  const { viewer } = sight;
  if (isTableEvent(event))
    return tableLine(event, namingFor(viewer), (outcome) => verdictOf(sight, state, outcome).why);
  const tone =
    event.type === 'fought' ? (toneOfBlow(event.blow) === 'major' ? 'major' : 'minor') : TONES[event.type];
  return {
    text: narrate(event, state, viewer === 'spectator' ? undefined : sideOf(viewer)),
    tone: tone ?? 'plain',
  };
}

import { isTableEvent, type MatchEvent } from '@lairlands/core';
import { type Conquest, type Report, type Sighting, sideOf } from '@lairlands/core/conquest';
import { narrate, shownAmount } from '@lairlands/core/conquest/chronicle';
import type { ViewerState } from '@lairlands/protocol';
import type { Line, Tone } from '../../match/Chronicle.tsx';
import { tableLine } from '../../match/tableTalk.ts';
import { lineOfBlow } from '../shared/battle/blows.ts';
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
  ageBegan: 'heading',
  trialJudged: 'major',
  decreed: 'major',
  wildCame: 'major',
  wildSlain: 'major',
  plundered: 'major',
  sacrificed: 'major',
  wildMoved: 'minor',
  diced: 'minor',
  moved: 'minor',
  lostSight: 'minor',
  rested: 'minor',
  earned: 'minor',
  reloaded: 'minor',
};

export function lineOf(
  event: MatchEvent<'conquest'> | Sighting,
  viewerState: ViewerState<'conquest'>,
  state: Conquest,
): Line | undefined {
  const { viewer } = viewerState;
  if (isTableEvent(event))
    return tableLine(event, namingFor(viewer), (outcome) => verdictOf(viewerState, state, outcome).why);
  const text = narrate(event, state, viewer === 'spectator' ? undefined : sideOf(viewer));
  if (!text) return undefined;
  if (event.type === 'fought') {
    const line = lineOfBlow(event.blow, text);
    return { ...line, tone: line.tone === 'major' ? 'major' : 'minor' };
  }
  return {
    text,
    tone: TONES[event.type] ?? 'plain',
    amount: 'amount' in event ? String(shownAmount(event.amount)) : undefined,
  };
}

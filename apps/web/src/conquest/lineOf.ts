import { capitalised, type MatchEvent, type Seat } from '@lairlands/core';
import { type Conquest, type ConquestEvent, narrate, sideOf } from '@lairlands/core/conquest';
import type { Sight } from '@lairlands/protocol';
import { toneOfBlow } from '../battle/blows.ts';
import type { Line, Tone } from '../match/Chronicle.tsx';
import { verdictOf } from './verdictOf.ts';

const TONES: Partial<Record<ConquestEvent['type'], Tone>> = {
  turnBegan: 'heading',
  cityTaken: 'major',
  shrineTaken: 'major',
  besieged: 'major',
  founded: 'major',
  killed: 'major',
  deserted: 'major',
  lairOpened: 'major',
  moved: 'minor',
  rested: 'minor',
  earned: 'minor',
  reloaded: 'minor',
};

export function lineOf(
  event: MatchEvent<'conquest'>,
  sight: Sight<'conquest'>,
  state: Conquest,
): Line | undefined {
  const { viewer } = sight;
  const does = (seat: Seat, verb: string): string =>
    seat === viewer ? `You ${verb}` : `${capitalised(sideOf(seat))} ${verb}s`;
  switch (event.type) {
    case 'joined':
    case 'picked':
      return undefined;
    case 'drawOffered':
      return { text: `${does(event.seat, 'offer')} a draw.`, tone: 'major' };
    case 'drawDeclined':
      return { text: `${does(event.seat, 'decline')} the draw.`, tone: 'plain' };
    case 'ended':
      return { text: verdictOf(sight, state, event.outcome).why, tone: 'major' };
    default: {
      const tone =
        event.type === 'fought'
          ? toneOfBlow(event.blow) === 'major'
            ? 'major'
            : 'minor'
          : TONES[event.type];
      return {
        text: narrate(event, state, viewer === 'spectator' ? undefined : sideOf(viewer)),
        tone: tone ?? 'plain',
      };
    }
  }
}

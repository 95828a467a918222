import type { MatchEvent } from '@lairlands/core';
import type { Sight } from '@lairlands/protocol';
import { useEffect, useRef } from 'react';
import { blowIn } from '../modes/shared/battle/blows.ts';
import { playSound, type Sound } from '../settings/sounds.ts';
import { useFreshEvents } from './session/Playback.ts';

const SOUNDS: Partial<Record<MatchEvent['type'], Sound>> = {
  moved: 'step',
  struck: 'hit',
  wounded: 'hit',
  missed: 'miss',
  caught: 'miss',
  blocked: 'block',
  healed: 'heal',
  mended: 'heal',
  founded: 'build',
  improved: 'build',
  recruited: 'build',
  killed: 'fall',
  cityTaken: 'fanfare',
  shrineTaken: 'fanfare',
};

function soundOf(event: MatchEvent, { viewer }: Sight): Sound | undefined {
  if (event.type !== 'ended') return SOUNDS[(blowIn(event) ?? event).type];
  return event.outcome.winner === viewer ? 'fanfare' : 'fall';
}

/** The sounds of what happens, and a chime when the match begins to wait for the viewer. */
export function useCues(sight: Sight): { awaited: boolean } {
  const fresh = useFreshEvents();
  const heard = useRef(sight.chronicle.length);
  useEffect(() => {
    const sound = fresh
      .map(({ serial, event }) => serial >= heard.current && soundOf(event, sight))
      .findLast(Boolean);
    heard.current = sight.chronicle.length;
    if (sound) playSound(sound);
  });

  const { place, players, phase } = sight.view;
  const toPick = phase === 'picking' && sight.viewer !== 'spectator' && !players[sight.viewer]?.ready;
  const awaited = (place !== undefined || toPick) && players.length > 1;
  useEffect(() => {
    if (awaited) playSound('turn');
  }, [awaited]);
  return { awaited };
}

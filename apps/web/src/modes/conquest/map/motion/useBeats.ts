import { useRef } from 'react';
import { useFreshEvents } from '../../../../match/session/useSession.ts';
import { styleTempo } from '../../../../settings/tempo.ts';
import { type Beat, beatsOf } from './beats.ts';

/** The last events that arrived live, each timed once. The list stays the same object until it changes. */
export function useBeats(): readonly Beat[] {
  const known = useRef<readonly Beat[]>([]);
  const beats = beatsOf(useFreshEvents(), known.current, performance.now(), styleTempo());
  if (beats.length !== known.current.length || beats.some((beat, index) => beat !== known.current[index]))
    known.current = beats;
  return known.current;
}

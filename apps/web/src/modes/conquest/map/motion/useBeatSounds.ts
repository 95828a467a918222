import { useEffect, useRef } from 'react';
import { playSound, type Sound } from '../../../../settings/sounds.ts';
import { styleTempo } from '../../../../settings/tempo.ts';
import { type Beat, flightMs, leadOf, WINDUP_MS } from './beats.ts';

const SOUNDS: Partial<Record<Beat['event']['type'], Sound>> = {
  moved: 'step',
  shotWide: 'arrow',
  heroSkill: 'skill',
  mended: 'heal',
  founded: 'found',
  improved: 'build',
  recruited: 'coins',
  killed: 'fall',
  cityTaken: 'capture',
  shrineTaken: 'capture',
};

/** Each sound of an event, and how long after its start it comes. */
function soundsOf(event: Beat['event']): [Sound, number][] {
  const sound = SOUNDS[event.type];
  if (event.type !== 'struck') return sound ? [[sound, 0]] : [];
  const hit: [Sound, number] = ['hit', leadOf(event)];
  if (flightMs(event.unit.at, event.target.at) === 0) return [hit];
  return [[event.unit.kind === 'hero' ? 'spell' : 'arrow', WINDUP_MS], hit];
}

/** Plays each beat's sounds once, in step with its motion. */
export function useBeatSounds(beats: readonly Beat[]): void {
  const heard = useRef(beats);
  useEffect(() => {
    const due = beats
      .filter((beat) => !heard.current.includes(beat))
      .flatMap(({ event, wait }) => soundsOf(event).map(([sound, after]) => [sound, wait + after] as const));
    heard.current = beats;
    // Many events that arrive together make one sound of each kind.
    for (const [sound, wait] of new Map(due)) setTimeout(() => playSound(sound), wait * styleTempo());
  }, [beats]);
}

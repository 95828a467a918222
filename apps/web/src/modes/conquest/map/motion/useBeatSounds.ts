import { useEffect, useRef } from 'react';
import { playSound, type Sound } from '../../../../settings/sounds.ts';
import { styleTempo } from '../../../../settings/tempo.ts';
import { type Beat, leadOf, WINDUP_MS } from './beats.ts';
import { blowOf, type Delivery, isMounted } from './blowOf.ts';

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
  fed: 'heal',
  pillaged: 'fire',
  sacrificed: 'fire',
  learned: 'found',
  grew: 'skill',
  decreed: 'decree',
  ageBegan: 'age',
  wildCame: 'roar',
  wildMoved: 'step',
  plundered: 'coins',
  wildSlain: 'fall',
};

/** How each kind of blow sets out, and how it lands. */
const BLOW_SOUNDS: Record<Delivery, readonly [leaves: Sound | undefined, lands: Sound]> = {
  hand: [undefined, 'hit'],
  spread: [undefined, 'hit'],
  charge: ['gallop', 'heavyHit'],
  arrow: ['arrow', 'hit'],
  bolt: ['spell', 'hit'],
  boulder: ['hurl', 'heavyHit'],
};

/** Each sound of an event, and how long after its start it comes. A fight in a lair makes its own. */
function soundsOf(event: Beat['event']): [Sound, number][] {
  if (event.type === 'moved' && isMounted(event.unit)) return [['gallop', 0]];
  if (event.type === 'breathed') return [['fire', WINDUP_MS]];
  const blow = event.type !== 'diced' && blowOf(event);
  const sound = SOUNDS[event.type];
  if (!blow) return sound ? [[sound, 0]] : [];
  const [leaves, lands] = BLOW_SOUNDS[blow.delivery];
  const hit: [Sound, number] = [lands, leadOf(event)];
  return leaves ? [[leaves, blow.delivery === 'charge' ? 0 : WINDUP_MS], hit] : [hit];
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

import type { MatchEvent } from '@lairlands/core';
import type { Sighting } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { sceneOf } from '../../chronicleOf.ts';
import { blowOf } from '../motion/blowOf.ts';

type Seen = MatchEvent | Sighting;

/** Something worth pointing a camera at. */
export interface Shot {
  /** The most important first. */
  readonly tiles: readonly Coord[];
  /** A `blow` is seen from close, and the camera lingers on a `climax`. */
  readonly kind: 'passing' | 'blow' | 'climax';
}

const RANKS: Readonly<Record<Shot['kind'], number>> = { passing: 0, blow: 1, climax: 2 };
const CLIMAXES: readonly Seen['type'][] = ['killed', 'wildSlain', 'cityTaken', 'shrineTaken'];
const CLASHES: readonly Seen['type'][] = ['besieged', 'plundered', 'breathed', 'fightBegan', 'diced'];

function shotOf(event: Seen): Shot | undefined {
  const blow = blowOf(event);
  if (blow) return { kind: 'blow', tiles: [blow.on.at, blow.by.at] };
  if (event.type === 'wildCame' && event.wild.kind === 'dragon')
    return { kind: 'climax', tiles: [event.from] };
  const at = sceneOf(event);
  if (!at) return undefined;
  if (CLIMAXES.includes(event.type)) return { kind: 'climax', tiles: [at] };
  const from = event.type === 'moved' ? [event.unit.at] : [];
  return { kind: CLASHES.includes(event.type) ? 'blow' : 'passing', tiles: [at, ...from] };
}

export function outranks(shot: Shot, other: Shot): boolean {
  return RANKS[shot.kind] > RANKS[other.kind];
}

/** The best shot of events that came together. Of equals, the last. */
export function bestShot(events: readonly Seen[]): Shot | undefined {
  return events
    .flatMap((event) => shotOf(event) ?? [])
    .reduce<Shot | undefined>((best, shot) => (best && outranks(best, shot) ? best : shot), undefined);
}

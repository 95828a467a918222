import type { MatchEvent } from '@lairlands/core';
import type { Sighting } from '@lairlands/core/conquest';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';

/** An event, and when its motion plays. */
export interface Beat {
  readonly serial: number;
  readonly event: MatchEvent | Sighting;
  /** By the page's clock. */
  readonly start: number;
  /** How long after it arrived it starts, in milliseconds at normal speed. */
  readonly wait: number;
}

/** From the start of a blow until it leaves the hand. */
export const WINDUP_MS = 220;
const STEP_MS = 170;
const FLIGHT_MS_PER_TILE = 110;
const SKILL_MS = 260;

export function walkMs(from: Coord, to: Coord): number {
  return STEP_MS * (stepsBetween(from, to) + 0.5);
}

/** A blow at the next tile does not fly. */
export function flightMs(from: Coord, to: Coord): number {
  const tiles = stepsBetween(from, to);
  return tiles > 1 ? tiles * FLIGHT_MS_PER_TILE : 0;
}

/** How long what follows from an event must wait for it. */
export function leadOf(event: Beat['event']): number {
  if (event.type === 'moved') return walkMs(event.unit.at, event.to);
  if (event.type === 'struck') return WINDUP_MS + flightMs(event.unit.at, event.target.at);
  return event.type === 'heroSkill' ? SKILL_MS : 0;
}

/**
 * Times events so that a unit arrives before it strikes, and a blow lands before its victim falls. The state is
 * shown at once, so a walk never waits, and neither does a player.
 */
export function beatsOf(
  events: readonly Pick<Beat, 'serial' | 'event'>[],
  known: readonly Beat[],
  now: number,
  tempo: number,
): Beat[] {
  const beats: Beat[] = [];
  for (const { serial, event } of events) {
    const last = beats.at(-1);
    const start =
      last && event.type !== 'moved' ? Math.max(now, last.start + leadOf(last.event) * tempo) : now;
    const timed = known.find((beat) => beat.serial === serial && beat.event.type === event.type);
    beats.push(timed ?? { serial, event, start, wait: tempo > 0 ? (start - now) / tempo : 0 });
  }
  return beats;
}

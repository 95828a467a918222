import type { MatchEvent } from '@lairlands/core';
import type { Sighting } from '@lairlands/core/conquest';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { blowOf, type Delivery } from './blowOf.ts';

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
const LOB_MS = 260;
const LEADS_MS: Partial<Record<Beat['event']['type'], number>> = {
  heroSkill: 260,
  decreed: 260,
  breathed: 2 * WINDUP_MS,
  plundered: WINDUP_MS,
};

export function walkMs(from: Coord, to: Coord): number {
  return STEP_MS * (stepsBetween(from, to) + 0.5);
}

export function flightMs(from: Coord, to: Coord, delivery: Delivery): number {
  const tiles = stepsBetween(from, to);
  if (delivery === 'boulder') return LOB_MS + tiles * FLIGHT_MS_PER_TILE;
  return delivery === 'arrow' || delivery === 'bolt' ? tiles * FLIGHT_MS_PER_TILE : 0;
}

/** How long what follows from an event must wait for it. */
export function leadOf(event: Beat['event']): number {
  const blow = blowOf(event);
  if (blow)
    return blow.delivery === 'spread' ? 0 : WINDUP_MS + flightMs(blow.by.at, blow.on.at, blow.delivery);
  if (event.type === 'moved') return walkMs(event.unit.at, event.to);
  if (event.type === 'wildMoved') return walkMs(event.wild.at, event.to);
  return LEADS_MS[event.type] ?? 0;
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

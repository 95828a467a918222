import { capitalised } from '@lairlands/core';
import { type Conquest, enemyOf, type Side } from '@lairlands/core/conquest';
import { leaderOf } from '@lairlands/core/conquest/ages';
import type { Coord } from '@lairlands/core/conquest/map';
import { spelt } from '../phrases.ts';
import type { BySide } from './ConquestSaying.ts';

/** A side goes by its colour, which is what a spectator sees on the map. */
export function namesOf(side: Side, { sides }: Conquest): Record<'own' | 'rival' | 'hero', string> {
  const own = capitalised(side);
  return { own, rival: capitalised(enemyOf(side)), hero: `${own}’s ${sides[side].hero.name}` };
}

/** The view may be of a moment before it was founded. */
export function cityAt(at: Coord, { cities }: Conquest): string {
  return cities[at]?.name ?? `the city at ${at}`;
}

/** "7–5", the higher first. */
export function scoreline({ blue, red }: BySide): string {
  return `${Math.max(blue, red)}–${Math.min(blue, red)}`;
}

/** "Red leads 7–5" or "it is level at 5 all". */
export function whoLeads(scores: BySide): string {
  const side = leaderOf(scores);
  return side ? `${capitalised(side)} leads ${scoreline(scores)}` : `it is level at ${scores.blue} all`;
}

export function whoOutnumbers(armies: BySide): string {
  const side = leaderOf(armies);
  if (!side) return `the armies are ${armies.blue ? `${spelt(armies.blue)} a side` : 'both gone'}`;
  const fewer = armies[enemyOf(side)];
  return `${capitalised(side)} has the bigger army, ${spelt(armies[side])} to ${fewer ? spelt(fewer) : 'none'}`;
}

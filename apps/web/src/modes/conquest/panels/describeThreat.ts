import type { Conquest, UnitState } from '@lairlands/core/conquest';
import { enemyOf } from '@lairlands/core/conquest';
import { type LongShot, likelyDangerOf, longShotAt, strikeZone } from '@lairlands/core/conquest/advice';
import { decreeOf } from '@lairlands/core/conquest/arts';
import { unitTitle, wildTitle } from '@lairlands/core/conquest/chronicle';
import type { Coord } from '@lairlands/core/conquest/map';
import { unitsOf } from '@lairlands/core/conquest/units';
import { wildsOf } from '@lairlands/core/conquest/wilds';
import { tally } from '../tally.ts';
import type { Threat } from '../useThreats.ts';

/** Who could strike a unit on a tile that it may move to, or what it would take. */
export function describeThreat(state: Conquest, unit: UnitState, at: Coord, threat: Threat): string {
  const enemy = enemyOf(unit.side);
  if (threat === 'remote') {
    const decree = `the enemy decrees ${decreeOf(state, enemy)?.title}`;
    const needs: Record<LongShot, string> = {
      decree,
      art: 'the enemy learns a new art',
      both: `${decree} and learns a new art`,
      barred: 'a monster’s step is barred',
    };
    return `Out of reach, unless ${needs[longShotAt(state, unit.side, at, unit)]}`;
  }
  const strikers = [
    ...wildsOf(state).flatMap((wild) =>
      likelyDangerOf(state, wild).includes(at) ? wildTitle(wild.kind) : [],
    ),
    ...unitsOf(state, enemy).flatMap((foe) => (strikeZone(state, foe).has(at) ? unitTitle(state, foe) : [])),
  ];
  return strikers.length > 0 ? `In reach of: ${tally(strikers)}` : 'The enemy can strike here';
}

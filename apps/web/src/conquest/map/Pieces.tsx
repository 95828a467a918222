import { type Conquest, fullHP, type UnitKind, type UnitState, unitsAt } from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { centreOf } from './geometry.ts';
import { HealthBar, Token } from './Token.tsx';

const RANK: Record<UnitKind, number> = { hero: 4, warrior: 3, archer: 2, settler: 1, worker: 0 };

/** Every unit stays mounted, shown or not, so that it slides when it leaves a stack. */
export function Pieces({ state, selected }: { state: Conquest; selected: UnitState | undefined }): ReactNode {
  const rank = (unit: UnitState): number => (unit === selected ? 9 : RANK[unit.kind]);
  return Object.values(state.units).map((unit) => {
    const here = unitsAt(state, unit.at);
    const friends = here.filter(({ side }) => side === unit.side).sort((a, b) => rank(b) - rank(a));
    const { x, y } = centreOf(unit.at);
    const [dx, dy, scale] = stance(state, unit, friends.length < here.length);
    const classes = ['piece', friends[0] !== unit && 'covered', unit.orders === 'done' && 'done'];
    return (
      <g
        key={unit.id}
        className={classes.filter(Boolean).join(' ')}
        style={{ transform: `translate(${x + dx}px, ${y + dy}px) scale(${scale})` }}
      >
        {unit === selected && <circle className="selection-ring" r={27} />}
        <Token state={state} unit={unit} />
        <HealthBar share={unit.hp / fullHP(state, unit)} />
        {friends.length > 1 && (
          <g className="count" transform="translate(18 -17)">
            <circle r={9} />
            <text y={4}>{friends.length}</text>
          </g>
        )}
      </g>
    );
  });
}

/** A unit steps aside for an enemy on its tile, or to leave a city or shrine in view. */
function stance(state: Conquest, { at, side }: UnitState, contested: boolean): [number, number, number] {
  if (contested) return [side === 'blue' ? -14 : 14, -4, 0.68];
  return state.cities[at] || state.shrines[at] ? [11, -8, 0.86] : [0, -1, 1];
}

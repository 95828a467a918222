import { type Coord, citiesOf, isOccupied, SIDES, shrinesOf, whyNotFound } from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { Glyph } from '../../art/Icon.tsx';
import type { Command } from '../useCommand.ts';
import { arc, placeAt, TILE } from './geometry.ts';

function Square({ at, className }: { at: Coord; className: string }): ReactNode {
  const half = TILE / 2 - 3;
  return (
    <rect
      className={className}
      transform={placeAt(at)}
      x={-half}
      y={-half}
      width={2 * half}
      height={2 * half}
      rx={8}
    />
  );
}

/** Where the selected unit can go, and what it can do there. */
export function Marks({ command: { state, at, unit, moves, commanding } }: { command: Command }): ReactNode {
  const sites =
    commanding && unit?.kind === 'settler'
      ? moves.filter((site) => !whyNotFound(state, site, unit.side))
      : [];
  return (
    <>
      {moves.map((to) => (
        <Square key={to} at={to} className={commanding ? 'mark-move' : 'mark-reach'} />
      ))}
      {sites.map((site) => (
        <g key={site} transform={placeAt(site)}>
          <Glyph name="flag" size={26} className="mark-site" />
        </g>
      ))}

      {at && !unit && <Square at={at} className="selection-ring" />}
    </>
  );
}

/** What the selected unit can strike, and the places that are about to change hands. */
export function Targets({ command: { state, plans } }: { command: Command }): ReactNode {
  const seized = SIDES.flatMap((side) =>
    [...citiesOf(state, side), ...shrinesOf(state, side)].filter((at) => isOccupied(state, at, side)),
  );
  return (
    <>
      {seized.map((at) => (
        <Square key={at} at={at} className="mark-seized" />
      ))}
      {[...plans].map(([at, { forecast }]) => (
        <Square
          key={at}
          at={at}
          className={forecast?.effect === 'heal' ? 'mark-target friendly' : 'mark-target'}
        />
      ))}
    </>
  );
}

/** The way of the plan that is pointed at: the tile to strike from, and the blow. */
export function Aim({
  command: { unit, plans },
  at,
}: {
  command: Command;
  at: Coord | undefined;
}): ReactNode {
  const plan = at && plans.get(at);
  if (!unit || !plan) return null;
  const from = plan.move?.at ?? unit.at;
  return (
    <>
      {plan.move && <circle className="aim" transform={placeAt(from)} r={19} />}
      <path className="aim" d={arc(from, at)} />
    </>
  );
}

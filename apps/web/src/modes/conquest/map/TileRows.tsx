import type { Conquest, Side } from '@lairlands/core/conquest';
import type { Plan } from '@lairlands/core/conquest/advice';
import { Atlas, type Coord, coordAt, xOf, yOf } from '@lairlands/core/conquest/map';
import { memo, type ReactNode, useMemo } from 'react';
import type { ThreatMap } from '../useThreats.ts';
import { describeTile } from './describeTile.ts';
import { hasFigure } from './pieces/stanceOf.ts';

const THREAT_WORDS = { likely: 'threatened', remote: 'at slight risk' };

interface Props {
  readonly state: Conquest;
  readonly side: Side | undefined;
  /** What the viewer has ordered or planned there. */
  readonly notes: ReadonlyMap<Coord, string>;
  readonly moves: readonly Coord[] | undefined;
  readonly plans: ReadonlyMap<Coord, Plan>;
  readonly threats: ThreatMap;
  readonly selected: Coord | undefined;
  readonly cursor: Coord;
}

/** A button for each tile, whose label says all that the drawing shows. */
export const TileRows = memo(function TileRows({
  state,
  side,
  notes,
  moves,
  plans,
  threats,
  selected,
  cursor,
}: Props): ReactNode {
  const rows = useMemo(() => {
    const tiles = Atlas.of(state).tiles.map((at) => ({
      at,
      description: describeTile(state, at, side),
      tall: hasFigure(state, at) && !hasFigure(state, coordAt(xOf(at), yOf(at) - 1)),
    }));
    return state.terrain.map(({ length }, y) => tiles.slice(y * length, (y + 1) * length));
  }, [state, side]);
  const labelOf = (at: Coord, description: string): string => {
    const threat = threats.get(at);
    const offer = plans.has(at) ? 'a target' : moves?.includes(at) && 'in reach';
    return [description, notes.get(at), offer, threat && THREAT_WORDS[threat], at === selected && 'selected']
      .filter(Boolean)
      .join(', ');
  };
  return rows.map((row) => (
    <tr key={row[0]?.at}>
      {row.map(({ at, description, tall }) => (
        <Cell key={at} tall={tall} at={at} label={labelOf(at, description)} isCursor={at === cursor} />
      ))}
    </tr>
  ));
});

const Cell = memo(function Cell({
  at,
  label,
  isCursor,
  tall,
}: {
  at: Coord;
  label: string;
  isCursor: boolean;
  /** A figure's head reaches into the empty tile behind, and takes the presses there. */
  tall: boolean;
}): ReactNode {
  return (
    <td>
      <button
        type="button"
        data-tile={at}
        data-tall={tall || undefined}
        tabIndex={isCursor ? 0 : -1}
        aria-label={label}
      />
    </td>
  );
});

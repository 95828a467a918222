import { Atlas, type Coord, coordAt, xOf, yOf } from '@lairlands/core/conquest';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Command } from '../useCommand.ts';
import { describeTile } from './describeTile.ts';

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Unseen buttons over the drawing, which take the pointer and the keyboard and tell a screen reader all. */
export function TileGrid({
  command,
  onPoint,
}: {
  command: Command;
  onPoint: (at: Coord | undefined) => void;
}): ReactNode {
  const { state, side, moves, plans, commanding } = command;
  const [cursor, setCursor] = useState(state.sides[side ?? 'blue'].capital);
  const { tiles } = Atlas.of(state);
  const rows = state.terrain.map((row, y) => tiles.slice(y * row.length, (y + 1) * row.length));

  const steer = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') command.select({});
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = tiles.find((at) => at === coordAt(xOf(cursor) + arrow[0], yOf(cursor) + arrow[1]));
    event.currentTarget.querySelector<HTMLElement>(`[data-tile="${next}"]`)?.focus();
  };
  const offer = (at: Coord): string =>
    plans.has(at) ? ', a target' : commanding && moves.includes(at) ? ', in reach' : '';

  return (
    <table className="tile-grid" aria-label="Map" onKeyDown={steer} onPointerLeave={() => onPoint(undefined)}>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            {row.map((at) => (
              <td key={at}>
                <button
                  type="button"
                  data-tile={at}
                  tabIndex={at === cursor ? 0 : -1}
                  aria-label={describeTile(state, at, side) + offer(at)}
                  onClick={() => command.press(at)}
                  onPointerEnter={() => onPoint(at)}
                  onFocus={() => {
                    setCursor(at);
                    onPoint(at);
                  }}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

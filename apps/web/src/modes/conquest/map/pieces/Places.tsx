import { type Conquest, whyNot } from '@lairlands/core/conquest';
import { type Coord, coordAt, xOf, yOf } from '@lairlands/core/conquest/map';
import { recruitsOf } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { spotOf } from '../geometry.ts';
import styles from './Piece.module.css';
import { hasFigure } from './stanceOf.ts';

/** A city's name is under it, or over its roofs when a figure's head is in the way. */
function plateOf(state: Conquest, at: Coord): CSSProperties {
  const { x, y } = spotOf(at);
  const crowded = hasFigure(state, coordAt(xOf(at), yOf(at) + 1));
  return { left: x, top: y + (crowded ? -62 : 25), zIndex: 2 * yOf(at) + (crowded ? 3 : 2) };
}

/** The names of cities. A plus marks one that the viewer can recruit in. */
export const Places = memo(function Places({
  state,
  myTurn,
}: {
  state: Conquest;
  myTurn: boolean;
}): ReactNode {
  const canRecruit = (at: Coord): boolean =>
    myTurn && recruitsOf(state).some((kind) => !whyNot(state, { type: 'recruit', at, kind }));
  return Object.entries(state.cities).map(([at, { owner, name }]) => (
    <span key={at} className={clsx(styles.plate, owner)} style={plateOf(state, at)}>
      {canRecruit(at) && <b>+</b>}
      {name}
    </span>
  ));
});

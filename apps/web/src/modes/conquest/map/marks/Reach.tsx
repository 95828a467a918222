import { SIDES } from '@lairlands/core/conquest';
import { citiesOf, shrinesOf, whyNotFound } from '@lairlands/core/conquest/economy';
import { Atlas, type Coord } from '@lairlands/core/conquest/map';
import { inReach, isOccupied, statsOf, TRAITS } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Glyph } from '../../../../art/Icon.tsx';
import type { Command } from '../../useCommand.ts';
import { placeAt } from '../geometry.ts';
import { outline } from '../outline.ts';
import styles from './MapMarks.module.css';
import { Square } from './Square.tsx';

interface Props {
  readonly command: Command;
  readonly threats: ReadonlySet<Coord>;
}

/** Where the selected unit can go and shoot, what it can strike, and the places about to change hands. */
export function Reach({ command: { state, at, unit, moves, plans, commanding }, threats }: Props): ReactNode {
  const atlas = Atlas.of(state);
  const sites =
    commanding && moves.length > 0 && unit && TRAITS[unit.kind].action === 'found'
      ? atlas.tiles.filter((site) => !whyNotFound(state, site, unit.side))
      : [];
  const range = unit ? statsOf(state, unit).range : 0;
  const inRange =
    unit && range > 1
      ? [unit.at, ...atlas.within(unit.at, range).filter((tile) => inReach(unit.at, tile, range))]
      : [];
  const seized = SIDES.flatMap((side) =>
    [...citiesOf(state, side), ...shrinesOf(state, side)].filter((place) => isOccupied(state, place, side)),
  );
  return (
    <>
      {moves.map((to) => (
        <Square key={to} at={to} className={commanding ? styles.markMove : styles.markReach} />
      ))}
      {moves
        .filter((to) => commanding && threats.has(to))
        .map((to) => (
          <path key={to} className={styles.markRisk} transform={placeAt(to)} d="M14-43H33q10 0 10 10V-14z" />
        ))}
      <path className={styles.markRange} d={outline(inRange, 0.2)} />
      {sites.map((site) => (
        <g key={site} transform={`${placeAt(site)} scale(1 1.3)`}>
          <Glyph name="flag" size={moves.includes(site) ? 44 : 22} className={styles.markSite} />
        </g>
      ))}
      {seized.map((place) => (
        <Square key={place} at={place} className={styles.markSeized} />
      ))}
      {[...plans].map(([target, { forecast }]) => (
        <Square
          key={target}
          at={target}
          className={clsx(styles.markTarget, forecast?.effect === 'heal' && styles.friendly)}
        />
      ))}
      {at && <Square at={at} className={styles.markSelected} />}
    </>
  );
}

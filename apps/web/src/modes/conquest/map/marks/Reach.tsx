import { SIDES } from '@lairlands/core/conquest';
import { citiesOf, shrinesOf, whyNotFound } from '@lairlands/core/conquest/economy';
import { Atlas, type Coord } from '@lairlands/core/conquest/map';
import { inReach, isOccupied, statsOf, TRAITS } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Glyph } from '../../../../art/Icon.tsx';
import type { Command } from '../../useCommand.ts';
import type { Threat, ThreatMap } from '../../useThreats.ts';
import { atEach, placeAt } from '../geometry.ts';
import { outline } from '../outline.ts';
import styles from './MapMarks.module.css';
import { Squares } from './Squares.tsx';

const DOG_EAR = 'm14-43h19q10 0 10 10v19z';

interface Props {
  readonly command: Command;
  readonly threats: ThreatMap;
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
  const offered = commanding ? moves : [];
  const cornersOf = (threat: Threat): string =>
    atEach(
      offered.filter((to) => threats.get(to) === threat),
      DOG_EAR,
    );
  const targets = [...plans.keys()];
  const heals = (target: Coord): boolean => plans.get(target)?.forecast?.effect === 'heal';
  return (
    <>
      <Squares tiles={commanding ? [] : moves} className={styles.markReach} />
      <Squares tiles={offered} className={styles.markMove} />
      <path className={styles.markRisk} d={cornersOf('likely')} />
      <path className={styles.markLongShot} d={cornersOf('remote')} />
      <path className={styles.markRange} d={outline(inRange, 0.2)} />
      {sites.map((site) => (
        <g key={site} transform={`${placeAt(site)} scale(1 1.3)`}>
          <Glyph name="flag" size={moves.includes(site) ? 44 : 22} className={styles.markSite} />
        </g>
      ))}
      <Squares tiles={seized} className={styles.markSeized} />
      <Squares tiles={targets.filter((target) => !heals(target))} className={styles.markTarget} />
      <Squares tiles={targets.filter(heals)} className={clsx(styles.markTarget, styles.friendly)} />
      <Squares tiles={at ? [at] : []} className={styles.markSelected} />
    </>
  );
}

import { SIDES } from '@lairlands/core/conquest';
import { routeTo } from '@lairlands/core/conquest/advice';
import { citiesOf, shrinesOf, whyNotFound } from '@lairlands/core/conquest/economy';
import { Atlas, type Coord } from '@lairlands/core/conquest/map';
import { isOccupied, TRAITS } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Glyph } from '../../../art/Icon.tsx';
import type { Command, Intent } from '../useCommand.ts';
import { arc, centreOf, placeAt, TILE } from './geometry.ts';
import styles from './Marks.module.css';

function Square({ at, className }: { at: Coord; className: string | undefined }): ReactNode {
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
    commanding && moves.length > 0 && unit && TRAITS[unit.kind].action === 'found'
      ? Atlas.of(state).tiles.filter((site) => !whyNotFound(state, site, unit.side))
      : [];
  return (
    <>
      {moves.map((to) => (
        <Square key={to} at={to} className={commanding ? styles.markMove : styles.markReach} />
      ))}
      {sites.map((site) => (
        <g key={site} transform={placeAt(site)}>
          <Glyph name="flag" size={moves.includes(site) ? 26 : 14} className={styles.markSite} />
        </g>
      ))}

      {at && !unit && <Square at={at} className={styles.selectionRing} />}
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
        <Square key={at} at={at} className={styles.markSeized} />
      ))}
      {[...plans].map(([at, { forecast }]) => (
        <Square
          key={at}
          at={at}
          className={
            forecast?.effect === 'heal' ? clsx(styles.markTarget, styles.friendly) : styles.markTarget
          }
        />
      ))}
    </>
  );
}

export function Threats({ tiles }: { tiles: readonly Coord[] }): ReactNode {
  return (
    <>
      <pattern id="hatch" width={10} height={10} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect className={styles.hatch} width={4} height={10} />
      </pattern>
      {tiles.map((at) => (
        <Square key={at} at={at} className={styles.markThreat} />
      ))}
    </>
  );
}

/** The tiles that the guide points at. */
export function Beacons({ tiles }: { tiles: readonly Coord[] }): ReactNode {
  return [...new Set(tiles)].map((at) => (
    <path key={at} className={styles.markBeacon} transform={placeAt(at)} d="M0-16-13-32h7v-12H6v12h7z" />
  ));
}

/** The way of the order that is pointed at, or of the march that the selected unit is on. */
export function Aim({
  command: { state, unit, duties },
  at,
  intent,
}: {
  command: Command;
  at: Coord | undefined;
  intent: Intent | undefined;
}): ReactNode {
  if (!unit) return null;
  if (at && intent?.type === 'plan') {
    const from = intent.plan.move?.at ?? unit.at;
    return (
      <>
        {from !== unit.at && <circle className={styles.aim} transform={placeAt(from)} r={19} />}
        <path className={styles.aim} d={arc(from, at)} />
      </>
    );
  }
  const duty = duties.of(unit);
  const marching = duty?.type === 'march' ? routeTo(state, unit, duty.to) : [];
  const route = intent?.type === 'march' ? intent.route : at && intent ? [at] : marching;
  return (
    <>
      <polyline
        className={styles.aim}
        points={[unit.at, ...route].map((stop) => Object.values(centreOf(stop))).join(' ')}
      />
      {route.map((stop) => (
        <circle key={stop} className={styles.waypoint} transform={placeAt(stop)} r={6} />
      ))}
    </>
  );
}

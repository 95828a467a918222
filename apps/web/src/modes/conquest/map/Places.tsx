import { monsterProfile } from '@lairlands/core/battle';
import type { Conquest } from '@lairlands/core/conquest';
import { isCapital } from '@lairlands/core/conquest/economy';
import { Atlas, type Terrain } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { Glyph, iconOr } from '../../../art/Icon.tsx';
import { centreOf, placeAt, TILE } from './geometry.ts';
import piecesStyles from './Pieces.module.css';
import styles from './Places.module.css';
import { HealthBar } from './Token.tsx';

const BORDER = 1.5 * TILE - 3;

/** Improvements and city borders, which lie flat under everything else. */
export function Works({ state }: { state: Conquest }): ReactNode {
  return (
    <>
      {Object.entries(state.cities).map(([at, { owner }]) => (
        <rect
          key={at}
          className={clsx(styles.border, owner)}
          transform={placeAt(at)}
          x={-BORDER}
          y={-BORDER}
          width={2 * BORDER}
          height={2 * BORDER}
          rx={12}
        />
      ))}
      {Object.keys(state.improved).map((at) => (
        <g key={at} transform={placeAt(at)}>
          <Improvement terrain={Atlas.of(state).terrainAt(at)} />
        </g>
      ))}
    </>
  );
}

const Improvement = memo(function Improvement({ terrain }: { terrain: Terrain | undefined }): ReactNode {
  if (terrain === 'hills') {
    return (
      <>
        <path className={styles.adit} d="M-15 16V1H1v15" />
        <path className={styles.ore} d="m9 20 3-7 6-1 4 8z" />
      </>
    );
  }
  if (terrain === 'forest')
    return <path className={styles.logs} d="M-15 21h0m10 0h0m10 0h0m-15-9h0m10 0h0" />;
  return (
    <>
      <rect className={styles.field} x={-23} y={-21} width={46} height={42} rx={6} />
      <path className={styles.furrow} d="M-17-12h34m-34 8h34m-34 8h34m-34 8h34" />
    </>
  );
});

/** Cities, shrines and lairs. */
export function Places({ state }: { state: Conquest }): ReactNode {
  const stand = (at: string): string =>
    `${placeAt(at)}${state.stacks[at] ? ' translate(-9 2) scale(0.82)' : ''}`;
  return (
    <>
      {Object.entries(state.cities).map(([at, { owner }]) => (
        <g key={at} className={owner} transform={`${stand(at)} translate(0 -5)`}>
          <Glyph name={isCapital(state, at) ? 'capital' : 'city'} size={48} className={styles.building} />
        </g>
      ))}
      {Object.entries(state.shrines).map(([at, owner]) => (
        <g key={at} className={owner} transform={stand(at)}>
          {owner === 'blue' ? (
            <circle className={styles.precinct} r={26} />
          ) : (
            <rect className={styles.precinct} x={-25} y={-25} width={50} height={50} rx={5} />
          )}
          <Glyph name="shrine" size={35} className={styles.building} />
        </g>
      ))}
      {Object.entries(state.lairs).map(([at, { monster, opens }]) => (
        <g
          key={at}
          className={
            opens > state.round
              ? clsx(piecesStyles.token, 'monster', piecesStyles.sealed)
              : clsx(piecesStyles.token, 'monster')
          }
          transform={placeAt(at)}
        >
          <path className={piecesStyles.tokenBody} d="M0-27 24-14V13L0 26-24 13v-27z" />
          <Glyph name={iconOr(monster.kind, 'swords')} size={35} className={piecesStyles.tokenFace} />
          <HealthBar share={monster.hp / monsterProfile(monster.kind).hitPoints} />
          {opens > state.round && (
            <g className={piecesStyles.count} transform="translate(19 -19)">
              <circle r={10} />
              <Glyph name="lock" size={14} />
            </g>
          )}
        </g>
      ))}
    </>
  );
}

/** Drawn last, so that no unit hides a name. A dot marks a city that the viewer can recruit in. */
export function NamePlates({ state, ready }: { state: Conquest; ready: readonly string[] }): ReactNode {
  return Object.entries(state.cities).map(([at, { owner, name }]) => {
    const { x, y } = centreOf(at);
    const width = name.length * 6.6 + 14;
    return (
      <g key={at} className={clsx(styles.plate, owner)} transform={`translate(${x} ${y + 23})`}>
        <rect x={-width / 2} y={-8} width={width} height={16} rx={8} />
        <text y={4}>{name}</text>
        {ready.includes(at) && (
          <g className={styles.canRecruit} transform={`translate(${width / 2 + 3} 0)`}>
            <circle r={7} />
            <path d="M-4 0h8M0-4v8" />
          </g>
        )}
      </g>
    );
  });
}

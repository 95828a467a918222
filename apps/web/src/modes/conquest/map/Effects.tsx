import type { MatchEvent } from '@lairlands/core';
import type { Conquest, Figure, Report, Sighting } from '@lairlands/core/conquest';
import { shownAmount } from '@lairlands/core/conquest/chronicle';
import type { Coord } from '@lairlands/core/conquest/map';
import { Fragment, type ReactNode } from 'react';
import { useFreshEvents } from '../../../match/session/useSession.ts';
import styles from './Effects.module.css';
import { arc, centreOf, placeAt } from './geometry.ts';
import { iconOf, Token } from './Token.tsx';

/** Arrows, floating numbers and fading dead. Each plays once, when its event arrives. */
export function Effects({ state }: { state: Conquest }): ReactNode {
  return useFreshEvents().map(({ serial, event }) => (
    <Fragment key={serial}>{effectOf(event, state)}</Fragment>
  ));
}

/** A past turn over the present map: each event plays again, and moves and blows leave their lines. */
export function Traces({ state, events }: { state: Conquest; events: readonly Report[] }): ReactNode {
  return [...events.entries()].map(([serial, event]) => (
    <g key={serial} className={styles.trace}>
      {event.type === 'moved' && (
        <>
          <polyline points={[event.unit.at, event.to].map((at) => Object.values(centreOf(at))).join(' ')} />
          {ghost(event.unit, state)}
          {ripple(event.to)}
        </>
      )}
      {event.type === 'lostSight' && ghost(event.unit, state)}
      {event.type === 'struck' && (
        <path className={styles.traceBlow} d={arc(event.unit.at, event.target.at)} />
      )}
      {effectOf(event, state)}
    </g>
  ));
}

function effectOf(event: MatchEvent | Sighting, state: Conquest): ReactNode {
  switch (event.type) {
    case 'struck':
      return (
        <>
          <path className={styles.fxBlow} pathLength={1} d={arc(event.unit.at, event.target.at)} />
          {float(event.target.at, `−${shownAmount(event.amount)}`, 'wound')}
        </>
      );
    case 'shotWide':
      return <path className={styles.fxBlow} pathLength={1} d={arc(event.unit.at, event.at)} />;
    case 'mended':
    case 'rested':
      return float(event.unit.at, `+${shownAmount(event.amount)}`, 'heal');
    case 'rewarded':
      return float(event.at, event.glory ? `+${event.glory} glory` : `+${event.gold} gold`, 'spoils');
    case 'killed':
      return (
        <g transform={placeAt(event.unit.at)} className={styles.fxFall}>
          <Token {...event.unit} icon={iconOf(state, event.unit)} />
        </g>
      );
    case 'founded':
    case 'recruited':
    case 'improved':
    case 'heroReturned':
    case 'sighted':
      return ripple(event.unit.at);
    case 'cityTaken':
    case 'shrineTaken':
    case 'lairOpened':
      return ripple(event.at);
    default:
      return null;
  }
}

function ghost(unit: Figure, state: Conquest): ReactNode {
  return (
    <g transform={`${placeAt(unit.at)} scale(0.6)`} opacity={0.7}>
      <Token {...unit} icon={iconOf(state, unit)} />
    </g>
  );
}

function float(at: Coord, text: string, kind: string): ReactNode {
  return (
    <g transform={placeAt(at)}>
      <text className={styles.fxFloat} data-kind={kind}>
        {text}
      </text>
    </g>
  );
}

function ripple(at: Coord): ReactNode {
  return (
    <g transform={placeAt(at)}>
      <circle className={styles.fxRipple} r={40} />
    </g>
  );
}

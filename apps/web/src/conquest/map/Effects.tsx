import type { MatchEvent } from '@lairlands/core';
import { type Conquest, type Coord, shownAmount } from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import { useFreshEvents } from '../../match/matchStore.ts';
import { arc, placeAt } from './geometry.ts';
import { Token } from './Token.tsx';

/** Arrows, floating numbers and fading dead. Each plays once, when its event arrives. */
export function Effects({ state }: { state: Conquest }): ReactNode {
  return useFreshEvents().map(({ serial, event }) => <g key={serial}>{effectOf(event, state)}</g>);
}

function effectOf(event: MatchEvent, state: Conquest): ReactNode {
  switch (event.type) {
    case 'struck':
      return (
        <>
          <path className="fx-blow" pathLength={1} d={arc(event.unit.at, event.target.at)} />
          {float(event.target.at, `−${shownAmount(event.amount)}`, 'wound')}
        </>
      );
    case 'shotWide':
      return <path className="fx-blow" pathLength={1} d={arc(event.unit.at, event.at)} />;
    case 'mended':
    case 'rested':
      return float(event.unit.at, `+${shownAmount(event.amount)}`, 'heal');
    case 'rewarded':
      return float(event.at, event.glory ? `+${event.glory} glory` : `+${event.gold} gold`, 'spoils');
    case 'killed':
      return (
        <g transform={placeAt(event.unit.at)} className="fx-fall">
          <Token state={state} unit={event.unit} />
        </g>
      );
    case 'founded':
    case 'recruited':
    case 'improved':
    case 'heroReturned':
      return ripple(event.unit.at);
    case 'cityTaken':
    case 'shrineTaken':
    case 'lairOpened':
      return ripple(event.at);
    default:
      return null;
  }
}

function float(at: Coord, text: string, kind: string): ReactNode {
  return (
    <g transform={placeAt(at)}>
      <text className={`fx-float ${kind}`}>{text}</text>
    </g>
  );
}

function ripple(at: Coord): ReactNode {
  return (
    <g transform={placeAt(at)}>
      <circle className="fx-ripple" r={40} />
    </g>
  );
}

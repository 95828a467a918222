import { type Coord, citiesOf, coordAt, RECRUIT_KINDS, whyNot } from '@lairlands/core/conquest';
import { type ReactNode, useState } from 'react';
import type { Command } from '../useCommand.ts';
import { Effects } from './Effects.tsx';
import { Fog } from './Fog.tsx';
import { Ground } from './Ground.tsx';
import { TILE } from './geometry.ts';
import { Aim, Marks, Targets } from './Marks.tsx';
import { MoveHere } from './MoveHere.tsx';
import { Pieces } from './Pieces.tsx';
import { NamePlates, Places, Works } from './Places.tsx';
import { TileGrid } from './TileGrid.tsx';
import { Tooltip } from './Tooltip.tsx';
import './board.css';

export function Board({ command }: { command: Command }): ReactNode {
  const { state, unit, plans, myTurn } = command;
  const [pointed, point] = useState<Coord>();
  const plan = pointed && plans.get(pointed);
  const size = state.terrain.length;
  const diagonal = state.terrain.map((_, index) => coordAt(index, index));
  const canRecruit = (at: Coord): boolean =>
    RECRUIT_KINDS.some((kind) => !whyNot(state, { type: 'recruit', at, kind }));
  return (
    <div className="board">
      <div className="board-files muted" aria-hidden="true">
        {diagonal.map((at) => (
          <span key={at}>{at.charAt(0)}</span>
        ))}
      </div>
      <div className="board-ranks muted" aria-hidden="true">
        {diagonal.map((at) => (
          <span key={at}>{at.slice(1)}</span>
        ))}
      </div>
      <div className="board-map">
        <Ground terrain={state.terrain} />
        <svg className="board-pieces" viewBox={`0 0 ${size * TILE} ${size * TILE}`} aria-hidden="true">
          <Works state={state} />
          <Marks command={command} />
          <Places state={state} />
          <Targets command={command} />
          <Aim command={command} at={pointed} />
          <Pieces state={state} selected={unit} />
          <NamePlates state={state} ready={myTurn ? citiesOf(state, state.active).filter(canRecruit) : []} />
          <Fog state={state} />
          <Effects state={state} />
        </svg>
        <TileGrid command={command} onPoint={point} />
        {command.at && <MoveHere command={command} at={command.at} />}
        {plan && <Tooltip state={state} at={pointed} plan={plan} />}
      </div>
    </div>
  );
}

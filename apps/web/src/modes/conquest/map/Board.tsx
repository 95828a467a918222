import { type Report, type UnitState, whyNot } from '@lairlands/core/conquest';
import { threatsTo } from '@lairlands/core/conquest/advice';
import { citiesOf } from '@lairlands/core/conquest/economy';
import { Atlas, type Coord, coordAt, isLand } from '@lairlands/core/conquest/map';
import { recruitsOf } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { useFreshEvents } from '../../../match/session/useSession.ts';
import { sceneOf } from '../chronicleOf.ts';
import type { Command } from '../useCommand.ts';
import styles from './Board.module.css';
import { Effects, Traces } from './Effects.tsx';
import { Fog } from './Fog.tsx';
import { Ground } from './Ground.tsx';
import { TILE } from './geometry.ts';
import { Aim, Beacons, Marks, Targets, Threats } from './Marks.tsx';
import { MoveHere } from './MoveHere.tsx';
import { Pieces } from './Pieces.tsx';
import { NamePlates, Places, Works } from './Places.tsx';
import { TileGrid } from './TileGrid.tsx';
import { Tooltip } from './Tooltip.tsx';
import { useZoom } from './useZoom.ts';

interface Props {
  readonly command: Command;
  readonly showThreats: boolean;
  readonly recap: readonly Report[];
  readonly beacons: readonly Coord[];
}

export function Board({ command, showThreats, recap, beacons }: Props): ReactNode {
  const { state, side, myTurn } = command;
  const size = state.terrain.length;
  const [pointed, point] = useState<{ at?: Coord; tappedFor?: UnitState }>({});
  // A tap's preview is for one unit as it stood, and lapses with any change to it.
  const pointer = pointed.tappedFor && pointed.tappedFor !== command.unit ? {} : pointed;
  const intent = pointer.at ? command.intentAt(pointer.at) : undefined;
  const mover = command.commanding && command.moves.length > 0 ? command.unit : undefined;
  const threats = useMemo(
    () => (side ? threatsTo(state, side, mover) : new Set<Coord>()),
    [state, side, mover],
  );
  const shownThreats = showThreats ? threats : new Set<Coord>();

  const fresh = useFreshEvents().map(({ event }) => event);
  const news = (recap.length > 0 ? recap : myTurn ? [] : fresh).map(sceneOf).findLast(Boolean);
  const { viewport, toggle } = useZoom(
    size,
    news ?? command.at ?? beacons[0] ?? state.sides[side ?? state.seenBy ?? state.active].capital,
  );

  // A finger cannot point, so its first tap shows what a second would do.
  const press = (at: Coord, byTouch: boolean): void => {
    const previews = byTouch && pointer.at !== at && command.intentAt(at) !== undefined;
    if (byTouch) point(previews ? { at, tappedFor: command.unit } : {});
    if (previews) command.withdrawOffer();
    else command.press(at);
  };
  const diagonal = state.terrain.map((_, index) => coordAt(index, index));
  const canRecruit = (at: Coord): boolean =>
    recruitsOf(state).some((kind) => !whyNot(state, { type: 'recruit', at, kind }));

  return (
    <div className={styles.boardFrame}>
      <div className={styles.boardViewport} ref={viewport}>
        <div className={styles.board}>
          <Edge className={styles.boardFiles} marks={diagonal.map((at) => at.charAt(0))} />
          <Edge className={styles.boardRanks} marks={diagonal.map((at) => at.slice(1))} />
          <div className={styles.boardMap}>
            <Ground terrain={state.terrain} />
            <svg
              className={styles.boardPieces}
              viewBox={`0 0 ${size * TILE} ${size * TILE}`}
              aria-hidden="true"
            >
              <Works state={state} />
              <Threats tiles={[...shownThreats].filter((at) => isLand(Atlas.of(state).terrainAt(at)))} />
              <Marks command={command} />
              <Places state={state} />
              <Targets command={command} />
              <Aim command={command} at={pointer.at} intent={intent} />
              <Pieces command={command} />
              <NamePlates
                state={state}
                ready={myTurn ? citiesOf(state, state.active).filter(canRecruit) : []}
              />
              <Fog state={state} />
              <Beacons tiles={beacons} />
              <Effects state={state} />
              <Traces state={state} events={recap} />
            </svg>
            <TileGrid
              command={command}
              threats={shownThreats}
              onPoint={(at) => point((last) => (last.at === at ? last : { at }))}
              onPress={press}
            />
            {command.at && <MoveHere command={command} at={command.at} />}
            {pointer.at && (
              <Tooltip
                state={state}
                at={pointer.at}
                intent={intent}
                threatened={threats.has(pointer.at)}
                tapped={pointer.tappedFor !== undefined}
                from={command.unit?.at}
              />
            )}
          </div>
        </div>
      </div>
      <button type="button" className={clsx('button', styles.boardZoom)} onClick={toggle}>
        Zoom
      </button>
    </div>
  );
}

function Edge({ className, marks }: { className: string | undefined; marks: readonly string[] }): ReactNode {
  return (
    <div className={clsx(className, 'muted')} aria-hidden="true">
      {marks.map((mark) => (
        <span key={mark}>{mark}</span>
      ))}
    </div>
  );
}

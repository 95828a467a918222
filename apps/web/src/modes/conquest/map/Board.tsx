import type { Report } from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { isMilitary, unitsAt } from '@lairlands/core/conquest/units';
import { clsx } from 'clsx';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { sceneOf } from '../chronicleOf.ts';
import { PlanGhosts } from '../plan/PlanGhosts.tsx';
import type { Command } from '../useCommand.ts';
import { useLagging } from '../useLagging.ts';
import { useStirring } from '../useStirring.ts';
import { NO_THREATS, type ThreatMap } from '../useThreats.ts';
import styles from './Board.module.css';
import type { Camera } from './camera/Camera.ts';
import { Viewport } from './camera/Viewport.tsx';
import { Fog } from './Fog.tsx';
import { Borders } from './ground/Borders.tsx';
import { Ground } from './ground/Ground.tsx';
import { Landscape } from './ground/Landscape.tsx';
import { Sea } from './ground/Sea.tsx';
import { Aim } from './marks/Aim.tsx';
import { Beacons } from './marks/Beacons.tsx';
import { Marches } from './marks/Marches.tsx';
import { Prowls } from './marks/Prowls.tsx';
import { Reach } from './marks/Reach.tsx';
import { Threats } from './marks/Threats.tsx';
import { TrialGround } from './marks/TrialGround.tsx';
import { breathe } from './motion/breathe.ts';
import { Effects } from './motion/Effects.tsx';
import { Traces } from './motion/Traces.tsx';
import { useBeatSounds } from './motion/useBeatSounds.ts';
import { useBeats } from './motion/useBeats.ts';
import { Plane } from './Plane.tsx';
import { Monsters } from './pieces/Monsters.tsx';
import { Pieces } from './pieces/Pieces.tsx';
import { Places } from './pieces/Places.tsx';
import { TileGrid } from './TileGrid.tsx';
import type { Pointer } from './usePointer.ts';

interface Props {
  readonly command: Command;
  readonly pointer: Pointer;
  readonly camera: Camera;
  readonly focus: readonly Coord[];
  readonly threats: ThreatMap;
  readonly showThreats: boolean;
  readonly recap: readonly Report[];
  readonly beacons: readonly Coord[];
  /** A director has the camera. */
  readonly directed: boolean;
  /** Drawn over the pieces. */
  readonly children?: ReactNode;
}

/** The map's layers, from the sea up. */
export function Board({
  command,
  pointer,
  camera,
  focus,
  threats,
  showThreats,
  recap,
  beacons,
  directed,
  children,
}: Props): ReactNode {
  const { present: state, unit, myTurn, turnPlan } = command;
  const scenery = useLagging(state);
  const beats = useBeats();
  useBeatSounds(beats);
  // The camera does not leave a player who is choosing an order to plan.
  const choosing = myTurn || (command.commanding && command.moves.length + command.plans.size > 0);
  const { moves } = command;
  const soldier = useDeferredValue(
    useMemo(
      () => (unit && isMilitary(unit) ? { side: unit.side, reach: [unit.at, ...moves] } : undefined),
      [unit, moves],
    ),
  );
  const stirring = useStirring(state);
  const events = recap.length > 0 ? recap : choosing && !stirring ? [] : beats.map(({ event }) => event);
  return (
    <Viewport
      camera={camera}
      tiles={state.terrain.length}
      focus={focus}
      beacons={beacons}
      news={directed ? undefined : events.map(sceneOf).findLast(Boolean)}
    >
      <div className={styles.layer} aria-hidden="true">
        <Ground terrain={state.terrain} />
        <Borders state={scenery} />
        <Landscape state={scenery} />
      </div>
      <div ref={breathe} className={clsx(styles.layer, styles.lively)} aria-hidden="true">
        <Sea terrain={state.terrain} />
        {state.seenBy && <Fog state={scenery} side={state.seenBy} />}
        <Plane>
          <TrialGround
            state={scenery}
            side={soldier?.side ?? command.side ?? state.active}
            reach={soldier?.reach}
          />
          <Prowls state={scenery} />
          {showThreats && <Threats state={state} threats={threats} />}
          <Reach command={command} threats={threats} />
          <Marches command={command} />
          <Aim command={command} pointer={pointer} />
        </Plane>
        <div className={styles.layer}>
          <Places state={scenery} myTurn={myTurn} />
          <Monsters state={state} beats={beats} />
          <Pieces
            state={state}
            selected={unit && unitsAt(state, unit.at).length > 1 ? unit : undefined}
            commanded={myTurn ? command.side : undefined}
            duties={command.duties}
            beats={beats}
          />
        </div>
        {turnPlan.verdicts.length > 0 && <PlanGhosts state={state} verdicts={turnPlan.verdicts} />}
        {children}
        <Beacons tiles={beacons} />
        <Effects state={state} beats={beats} />
        {recap.length > 0 && <Traces state={state} events={recap} />}
      </div>
      <TileGrid
        command={command}
        pointer={pointer}
        camera={camera}
        threats={showThreats ? threats : NO_THREATS}
      />
    </Viewport>
  );
}

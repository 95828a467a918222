import { type Conquest, enemyOf, SIDES, sideOf } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { MatchStatus } from '../../match/MatchStatus.tsx';
import { MatchTools } from '../../match/MatchTools.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { publishBarEnd } from '../../ui/publishBarEnd.ts';
import { FightResult } from './FightResult.tsx';
import { useForay } from './foray/useForay.ts';
import { LairFight } from './LairFight.tsx';
import { type Guide, MapScreen } from './MapScreen.tsx';
import { SideCard } from './panels/SideCard.tsx';
import { TurnBadge } from './TurnBadge.tsx';
import { useAfterWalk } from './useAfterWalk.ts';
import { useLines } from './useLines.ts';
import { useSightings } from './useSightings.ts';
import styles from './WarTable.module.css';

interface Props extends Seated<'conquest'> {
  readonly state: Conquest;
  readonly guide?: Guide;
}

/** A Conquest under way or over: its bar, and under that the map or a lair fight. */
export function WarTable({ state, guide, ...seated }: Props): ReactNode {
  const { viewerState } = seated;
  const side = viewerState.viewer === 'spectator' ? undefined : sideOf(viewerState.viewer);
  const sightings = useSightings(viewerState);
  const told = useAfterWalk(viewerState, state, sightings);
  const { lines, linesWithSightings } = useLines(told.viewerState, told.state, told.sightings);
  const fight = viewerState.view.outcome ? undefined : state.fight;
  const foray = useForay(seated, state, side, guide?.prompt);
  const fighting = fight !== undefined || foray.screen !== undefined;
  const [left, right] = side ? [side, enemyOf(side)] : SIDES;

  return (
    <div className={clsx(styles.warTable, fighting && styles.fighting)} data-table="map">
      <header ref={publishBarEnd} className={styles.warBar} data-panel>
        {!fighting && <SideCard viewerState={told.viewerState} state={told.state} side={left} />}
        <MatchStatus className={styles.warStatus} viewerState={viewerState}>
          <TurnBadge viewerState={viewerState} state={state} />
        </MatchStatus>
        {!fighting && <SideCard viewerState={told.viewerState} state={told.state} side={right} atRight />}
        <MatchTools className={styles.warTools} lines={linesWithSightings} />
      </header>
      <main className={styles.warMain} aria-busy={seated.busy}>
        <MapScreen
          seated={seated}
          state={state}
          sightings={sightings}
          guide={guide}
          note={foray.note}
          inert={fighting}
        />
        {fight && <LairFight {...seated} side={state.active} fight={fight} lines={lines} />}
        {foray.screen}
        {side && <FightResult side={side} lines={lines} />}
      </main>
    </div>
  );
}

import { isTableEvent } from '@lairlands/core';
import { type Conquest, enemyOf, SIDES } from '@lairlands/core/conquest';
import { narrate } from '@lairlands/core/conquest/chronicle';
import { withSightings } from '@lairlands/core/conquest/fog';
import type { Coord } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import { type ReactNode, useMemo, useState } from 'react';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { TableNotices } from '../../match/TableNotices.tsx';
import { CrashGuard } from '../../ui/CrashGuard.tsx';
import { KeyButton } from '../../ui/KeyButton.tsx';
import { notify } from '../../ui/notify.ts';
import { Alarms } from './Alarms.tsx';
import { ConquestEnd } from './end/ConquestEnd.tsx';
import { FightResult } from './FightResult.tsx';
import { LairFight } from './LairFight.tsx';
import { lineOf } from './lineOf.ts';
import { Board } from './map/Board.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { SideCard } from './panels/SideCard.tsx';
import { TurnControls } from './panels/TurnControls.tsx';
import { TurnBadge } from './TurnBadge.tsx';
import { useCommand } from './useCommand.ts';
import { useRecap } from './useRecap.ts';
import { useSightings } from './useSightings.ts';
import styles from './WarTable.module.css';

interface Props extends Seated<'conquest'> {
  readonly state: Conquest;
  /** The guided game's lesson, and the tiles that it points at. */
  readonly guide?: { readonly card: ReactNode; readonly tiles: readonly Coord[] };
}

/** A Conquest under way or over: the map and all around it. */
export function WarTable({ state, guide, ...seated }: Props): ReactNode {
  const { viewerState } = seated;
  const { outcome, place } = viewerState.view;
  const command = useCommand(seated, state);
  const { side } = command;
  const sightings = useSightings(viewerState);
  const recap = useRecap(viewerState, side, sightings);
  const [showThreats, setShowThreats] = useState(false);
  const lines = useMemo(
    () => viewerState.chronicle.map((event) => lineOf(event, viewerState, state)),
    [viewerState, state],
  );
  const linesWithSightings = useMemo(
    () =>
      sightings.length === 0
        ? lines
        : withSightings(viewerState.chronicle, sightings, (event) => !isTableEvent(event)).map((report) =>
            lineOf(report, viewerState, state),
          ),
    [lines, viewerState, sightings, state],
  );
  const fight = outcome ? undefined : state.fight;
  const recapped = recap.shown.at(-1);

  return (
    <div className={styles.warTable} data-table="map">
      <MatchBar lines={linesWithSightings} viewerState={viewerState}>
        <TurnBadge viewerState={viewerState} state={state} />
      </MatchBar>
      <main className={styles.warMain} aria-busy={seated.busy}>
        <div className={styles.warLayout} inert={fight !== undefined}>
          <div className={styles.warSides}>
            {(side ? [side, enemyOf(side)] : SIDES).map((each) => (
              <SideCard key={each} viewerState={viewerState} state={state} side={each} />
            ))}
          </div>
          <div className={clsx(styles.warAlarms, 'stack')}>
            {guide?.card}
            {!fight && <TableNotices newsClassName={styles.warNews} {...seated} />}
            <Alarms viewerState={viewerState} command={command} />
          </div>
          <div className={styles.warMap}>
            <CrashGuard part="map">
              <Board
                command={command}
                showThreats={showThreats && !outcome}
                recap={recap.shown}
                beacons={guide?.tiles ?? []}
              />
            </CrashGuard>
            <p className={styles.warCaption} role="status">
              {recapped && narrate(recapped, state, side)}
            </p>
          </div>
          <div className={styles.warOrders}>
            <CrashGuard part="selection">
              <Inspector command={command} />
            </CrashGuard>
          </div>
          {side && !outcome && (
            <div className={styles.warTools}>
              <KeyButton
                hotkey="T"
                className="button"
                aria-pressed={showThreats}
                onClick={() => setShowThreats(!showThreats)}
              >
                Threats
              </KeyButton>
              <KeyButton
                hotkey="L"
                className="button"
                aria-pressed={recapped !== undefined}
                aria-disabled={!recap.available}
                onClick={
                  recap.available
                    ? recap.toggle
                    : () =>
                        notify(
                          place
                            ? 'You saw nothing happen in their last turn.'
                            : 'Their turn is still going on.',
                        )
                }
              >
                Their last turn
              </KeyButton>
            </div>
          )}
          <div className={styles.warControls}>
            {outcome ? (
              <ConquestEnd {...seated} state={state} outcome={outcome} />
            ) : (
              side && <TurnControls command={command} turn={place?.turn} />
            )}
          </div>
        </div>
        {fight && <LairFight {...seated} side={state.active} fight={fight} lines={lines} />}
        {side && !fight && <FightResult side={side} lines={lines} />}
      </main>
    </div>
  );
}

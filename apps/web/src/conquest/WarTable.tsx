import { type Conquest, enemyOf, SIDES } from '@lairlands/core/conquest';
import { type ReactNode, useMemo } from 'react';
import { Chronicle } from '../match/Chronicle.tsx';
import { MatchBar } from '../match/MatchBar.tsx';
import type { Seated } from '../match/matchStore.ts';
import { Alarms } from './Alarms.tsx';
import { ConquestEnd } from './ConquestEnd.tsx';
import { FightResult } from './FightResult.tsx';
import { LairFight } from './LairFight.tsx';
import { lineOf } from './lineOf.ts';
import { Board } from './map/Board.tsx';
import { Inspector } from './panels/Inspector.tsx';
import { SideCard } from './panels/SideCard.tsx';
import { TurnControls } from './panels/TurnControls.tsx';
import { TurnBadge } from './TurnBadge.tsx';
import { useCommand } from './useCommand.ts';

/** A Conquest under way or over: the map and all around it. */
export function WarTable({ state, ...seated }: Seated<'conquest'> & { state: Conquest }): ReactNode {
  const { sight } = seated;
  const command = useCommand(seated, state);
  const { side } = command;
  const lines = useMemo(() => sight.chronicle.map((event) => lineOf(event, sight, state)), [sight, state]);
  const fight = sight.view.outcome ? undefined : state.fight;
  return (
    <div className="war-table">
      <MatchBar sight={sight}>
        <TurnBadge sight={sight} state={state} />
      </MatchBar>
      <main className="war-main" aria-busy={seated.busy}>
        <div className="war-layout" inert={fight !== undefined}>
          <div className="war-sides">
            {(side ? [side, enemyOf(side)] : SIDES).map((each) => (
              <SideCard key={each} sight={sight} state={state} side={each} />
            ))}
          </div>
          <Chronicle lines={lines} />
          <div className="war-map">
            <Board command={command} />
          </div>
          <div className="war-alarms stack">
            <Alarms {...seated} state={state} />
          </div>
          <div className="war-orders">
            <Inspector command={command} />
          </div>
          <div className="war-controls">
            {sight.view.outcome ? (
              <ConquestEnd sight={sight} state={state} outcome={sight.view.outcome} />
            ) : (
              side && <TurnControls {...seated} command={command} />
            )}
          </div>
        </div>
        {fight && <LairFight {...seated} side={state.active} fight={fight} lines={lines} />}
        {side && !fight && <FightResult side={side} lines={lines} />}
      </main>
    </div>
  );
}

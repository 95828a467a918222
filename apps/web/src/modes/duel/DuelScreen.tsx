import { capitalised, type Outcome } from '@lairlands/core';
import type { HeroChoice } from '@lairlands/core/battle';
import { sideOf } from '@lairlands/core/conquest';
import { type Duel, duellistAt, whyNotInDuel } from '@lairlands/core/duel';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { Rematch } from '../../match/Rematch.tsx';
import { TableNotices } from '../../match/TableNotices.tsx';
import turnBadgeStyles from '../../match/TurnBadge.module.css';
import { WaitingRoom } from '../../match/WaitingRoom.tsx';
import { useWorkerResult } from '../../worker/useWorkerResult.ts';
import { BattleChoices } from '../shared/battle/BattleChoices.tsx';
import { Deck } from '../shared/battle/Deck.tsx';
import { Result } from '../shared/battle/Result.tsx';
import stageStyles from '../shared/battle/Stage.module.css';
import { Stage } from '../shared/battle/Stage.tsx';
import { useChoices } from '../shared/battle/useChoices.ts';
import { WinBar } from '../shared/odds/WinBar.tsx';
import { ReviewLine } from '../shared/review/ReviewLine.tsx';
import { DuelPick } from './DuelPick.tsx';
import { DuelScore, pairOf } from './DuelStage.tsx';
import { isPlayable } from './isPlayable.ts';
import { lineOf, nameInDuel, whyDuelEnded } from './lineOf.ts';

const TITLES = { won: 'Victory', lost: 'Defeat' };

export function DuelScreen(seated: Seated<'duel'>): ReactNode {
  const { view, viewer } = seated.viewerState;
  if (view.game) return <Bout {...seated} duel={view.game} />;
  if (view.phase === 'picking' && viewer !== 'spectator' && !view.players[viewer]?.ready)
    return <DuelPick {...seated} seat={viewer} />;
  return <WaitingRoom {...seated} />;
}

function Bout({ duel, ...seated }: Seated<'duel'> & { duel: Duel }): ReactNode {
  const { viewerState } = seated;
  const { outcome, place } = viewerState.view;
  const whose = place ? 'Your' : `${capitalised(sideOf(duel.active))}’s`;
  const lines = viewerState.chronicle.map((event) => lineOf(event, viewerState, duel));
  return (
    <div className={stageStyles.stageTable} data-table="battle">
      <MatchBar viewerState={viewerState} lines={lines}>
        <h1 className={clsx(turnBadgeStyles.turnBadge, place && turnBadgeStyles.mine)}>
          {outcome ? 'Match over' : `${whose} turn`}
        </h1>
      </MatchBar>
      <main aria-busy={seated.busy}>
        <Stage
          scene="duel"
          pair={pairOf(viewerState, duel)}
          lines={lines}
          notices={<TableNotices {...seated} />}
        >
          {outcome ? (
            <DuelEnd {...seated} duel={duel} outcome={outcome} />
          ) : (
            <DuelDeck {...seated} duel={duel} />
          )}
        </Stage>
      </main>
    </div>
  );
}

function DuelDeck({ table, viewerState, busy, duel }: Seated<'duel'> & { duel: Duel }): ReactNode {
  const { viewer } = viewerState;
  const odds = useWorkerResult('duelOdds', viewer === 'spectator' && !busy ? [duel] : undefined).answer;
  const button = useChoices<'duel', HeroChoice>(
    ({ game, place }, choice) =>
      game && place && isPlayable(duel, table.state.view) ? whyNotInDuel(game, choice) : 'waiting',
    (type) => ({ type }),
  );
  return (
    <Deck tray={<DuelScore viewerState={viewerState} duel={duel} />}>
      {viewer === 'spectator' ? (
        <WinBar chance={odds?.chance} left={nameInDuel(duel, 0)} right={nameInDuel(duel, 1)} tint="red" />
      ) : (
        <BattleChoices hero={duellistAt(duel, viewer)} button={button} />
      )}
    </Deck>
  );
}

function DuelEnd({ duel, outcome, ...seated }: Seated<'duel'> & { duel: Duel; outcome: Outcome }): ReactNode {
  const { viewerState } = seated;
  const { view, viewer } = viewerState;
  const { winner } = outcome;
  const verdict =
    winner === undefined || viewer === 'spectator' ? undefined : winner === viewer ? 'won' : 'lost';
  const neutral =
    winner === undefined ? 'A draw' : `${nameInDuel(duel, winner)} wins for ${view.players[winner]?.name}`;
  return (
    <Result title={verdict ? TITLES[verdict] : neutral} verdict={verdict} actions={<Rematch {...seated} />}>
      <p>{whyDuelEnded(viewerState, duel, outcome)}</p>
      <ReviewLine viewerState={viewerState} />
    </Result>
  );
}

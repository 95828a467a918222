import { capitalised } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { type Duel, duellistAt, whyNotInDuel } from '@lairlands/core/duel';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Backdrop } from '../../art/Backdrop.tsx';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { Rematch } from '../../match/Rematch.tsx';
import { TableNotices } from '../../match/TableNotices.tsx';
import turnBadgeStyles from '../../match/TurnBadge.module.css';
import { WaitingRoom } from '../../match/WaitingRoom.tsx';
import { useWorkerResult } from '../../worker/useWorkerResult.ts';
import arenaStyles from '../shared/battle/Arena.module.css';
import { BattleChoices } from '../shared/battle/BattleChoices.tsx';
import { WinBar } from '../shared/odds/WinBar.tsx';
import { ReviewLine } from '../shared/review/ReviewLine.tsx';
import { DuelPick } from './DuelPick.tsx';
import styles from './DuelScreen.module.css';
import { DuelStage } from './DuelStage.tsx';
import { lineOf, nameInDuel, whyDuelEnded } from './lineOf.ts';

export function DuelScreen(seated: Seated<'duel'>): ReactNode {
  const { view, viewer } = seated.viewerState;
  if (view.game) return <Bout {...seated} duel={view.game} />;
  if (view.phase === 'picking' && viewer !== 'spectator' && !view.players[viewer]?.ready)
    return <DuelPick {...seated} seat={viewer} />;
  return <WaitingRoom {...seated} />;
}

function Bout({ duel, ...seated }: Seated<'duel'> & { duel: Duel }): ReactNode {
  const { table, viewerState, busy, send } = seated;
  const { view, viewer } = viewerState;
  const { outcome, place } = view;
  const watching = viewer === 'spectator';
  const odds = useWorkerResult('duelOdds', watching && !busy && !outcome ? [duel] : undefined).answer;
  const whose = place ? 'Your' : `${capitalised(sideOf(duel.active))}’s`;
  const verdict =
    outcome?.winner === undefined
      ? 'A draw'
      : watching
        ? `${nameInDuel(duel, outcome.winner)} wins for ${view.players[outcome.winner]?.name}`
        : outcome.winner === viewer
          ? 'Victory'
          : 'Defeat';
  return (
    <div className={arenaStyles.battleTable} data-table="battle">
      <Backdrop kind="skeleton" />
      <MatchBar
        viewerState={viewerState}
        lines={viewerState.chronicle.map((event) => lineOf(event, viewerState, duel))}
      >
        <span className="muted">Duel · Bout {duel.bout}</span>
        <h1
          className={clsx(
            turnBadgeStyles.turnBadge,
            styles.duelBadge,
            !outcome && sideOf(duel.active),
            place && turnBadgeStyles.mine,
          )}
        >
          {outcome ? 'Match over' : `${whose} turn`}
        </h1>
      </MatchBar>
      <main className={clsx(arenaStyles.arena, styles.duelArena)} aria-busy={busy}>
        <DuelStage viewerState={viewerState} duel={duel} />
        <div className={clsx(arenaStyles.arenaControls, styles.duelControls)}>
          {outcome && (
            <section
              className={arenaStyles.ending}
              data-verdict={
                outcome.winner === undefined || watching
                  ? undefined
                  : outcome.winner === viewer
                    ? 'won'
                    : 'lost'
              }
            >
              <h2>{verdict}</h2>
              <p className="muted">{whyDuelEnded(viewerState, duel, outcome)}</p>
              <ReviewLine viewerState={viewerState} />
              <Rematch {...seated} />
            </section>
          )}
          {!outcome && watching && (
            <WinBar chance={odds?.chance} left={nameInDuel(duel, 0)} right={nameInDuel(duel, 1)} tint="red" />
          )}
          {!outcome && !watching && (
            <BattleChoices
              hero={duellistAt(duel, viewer)}
              whyNot={(choice) => (place ? whyNotInDuel(duel, choice) : undefined)}
              busy={busy || !place}
              waiting={!place}
              onChoose={(type) => send(() => table.order({ type }))}
            />
          )}
        </div>
        <div className={styles.duelNews}>
          <TableNotices newsClassName={styles.rival} {...seated} />
        </div>
      </main>
    </div>
  );
}

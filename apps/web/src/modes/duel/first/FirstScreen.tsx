import { capitalised } from '@lairlands/core';
import type { HeroChoice } from '@lairlands/core/battle';
import { sideOf } from '@lairlands/core/conquest';
import { duellistAt, whyNotInDuel } from '@lairlands/core/duel';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { MatchBar } from '../../../match/MatchBar.tsx';
import type { Seated } from '../../../match/ModeUi.ts';
import { TableNotices } from '../../../match/TableNotices.tsx';
import turnBadgeStyles from '../../../match/TurnBadge.module.css';
import { useWorkerResult } from '../../../worker/useWorkerResult.ts';
import { BattleChoices } from '../../shared/battle/BattleChoices.tsx';
import { Deck } from '../../shared/battle/Deck.tsx';
import stageStyles from '../../shared/battle/Stage.module.css';
import { Stage } from '../../shared/battle/Stage.tsx';
import { useChoices } from '../../shared/battle/useChoices.ts';
import { WinBar } from '../../shared/odds/WinBar.tsx';
import { ReviewLine } from '../../shared/review/ReviewLine.tsx';
import { BoutScore } from '../BoutScore.tsx';
import { DuelEnd } from '../DuelEnd.tsx';
import type { FirstState } from '../editions.ts';
import { nameInDuel } from '../naming.ts';
import { isPlayable } from './isPlayable.ts';
import { lineOf } from './lineOf.ts';
import { pairOf } from './pairOf.tsx';

interface Props extends Seated<'duel'> {
  readonly viewerState: FirstState;
}

/** A Duel of the first edition, which is no longer begun but still finishes and replays. */
export function FirstScreen(seated: Props): ReactNode {
  const { viewerState } = seated;
  const { game: duel, outcome, place } = viewerState.view;
  const whose = place ? 'Your' : `${capitalised(sideOf(duel.active))}’s`;
  const lines = viewerState.chronicle.map((event) => lineOf(event, viewerState));
  return (
    <div className={stageStyles.stageTable} data-table="battle">
      <MatchBar viewerState={viewerState} lines={lines}>
        <h1 className={clsx(turnBadgeStyles.turnBadge, place && turnBadgeStyles.mine)}>
          {outcome ? 'Match over' : `${whose} turn`}
        </h1>
      </MatchBar>
      <main aria-busy={seated.busy}>
        <Stage scene="duel" pair={pairOf(viewerState)} lines={lines} notices={<TableNotices {...seated} />}>
          {outcome ? (
            <DuelEnd {...seated} outcome={outcome}>
              <ReviewLine viewerState={viewerState} />
            </DuelEnd>
          ) : (
            <DuelDeck {...seated} />
          )}
        </Stage>
      </main>
    </div>
  );
}

function DuelDeck({ table, viewerState, busy }: Props): ReactNode {
  const {
    viewer,
    view: { game: duel },
  } = viewerState;
  const odds = useWorkerResult('duelOdds', viewer === 'spectator' && !busy ? [duel] : undefined).answer;
  const button = useChoices<'duel', HeroChoice>(
    ({ game, place }, choice) =>
      game && place && isPlayable(duel, table.state.view) ? whyNotInDuel(game, choice) : 'waiting',
    (type) => ({ type }),
  );
  return (
    <Deck
      tray={
        <>
          <span>Duel · Bout {duel.bout}</span>
          <BoutScore state={viewerState} />
        </>
      }
    >
      {viewer === 'spectator' ? (
        <WinBar
          chance={odds?.chance}
          left={nameInDuel(viewerState, 0)}
          right={nameInDuel(viewerState, 1)}
          tint="red"
        />
      ) : (
        <BattleChoices hero={duellistAt(duel, viewer)} button={button} />
      )}
    </Deck>
  );
}

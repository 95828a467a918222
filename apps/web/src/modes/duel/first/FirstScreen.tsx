import { capitalised, type Seat } from '@lairlands/core';
import { type HeroChoice, heroProfile } from '@lairlands/core/battle';
import { sideOf } from '@lairlands/core/conquest';
import { duellistAt, whyNotInDuel } from '@lairlands/core/duel';
import { facesPerson } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { MatchBar } from '../../../match/MatchBar.tsx';
import type { Seated } from '../../../match/ModeUi.ts';
import { TableNotices } from '../../../match/TableNotices.tsx';
import turnBadgeStyles from '../../../match/TurnBadge.module.css';
import { SeatName } from '../../../ui/PlayerName.tsx';
import { useWorkerResult } from '../../../worker/useWorkerResult.ts';
import { BattleChoices } from '../../shared/battle/BattleChoices.tsx';
import type { Combatant, Pair } from '../../shared/battle/Combatant.ts';
import { Deck } from '../../shared/battle/Deck.tsx';
import stageStyles from '../../shared/battle/Stage.module.css';
import { Stage } from '../../shared/battle/Stage.tsx';
import { useChoices } from '../../shared/battle/useChoices.ts';
import { WinBar } from '../../shared/odds/WinBar.tsx';
import { ReviewLine } from '../../shared/review/ReviewLine.tsx';
import { BoutScore } from '../BoutScore.tsx';
import { DuelEnd } from '../DuelEnd.tsx';
import type { FirstState } from '../editions.ts';
import { leftSeat, nameInDuel } from '../naming.ts';
import { isPlayable } from './isPlayable.ts';
import { lineOf } from './lineOf.ts';

interface Props extends Seated<'duel'> {
  readonly viewerState: FirstState;
}

function pairOf(viewerState: FirstState): Pair {
  const duel = viewerState.view.game;
  const combatant = (seat: Seat): Combatant => {
    const duellist = duellistAt(duel, seat);
    const won = duellistAt(duel, 1 - seat).hp === 0 || viewerState.view.outcome?.winner === seat;
    return {
      ...duellist,
      who: seat,
      tint: sideOf(seat),
      profile: heroProfile(duellist.kind),
      player: <SeatName viewerState={viewerState} seat={seat} />,
      skillNote: duellist.healsLeft === undefined ? undefined : `${duellist.healsLeft} left`,
      fate: won ? 'won' : undefined,
    };
  };
  const left = leftSeat(viewerState);
  return [combatant(left), combatant(1 - left)];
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
  const showsOdds = viewer === 'spectator' && !facesPerson(table.state.view, table.state.seats);
  const odds = useWorkerResult('duelOdds', showsOdds && !busy ? [duel] : undefined).answer;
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
      {showsOdds && (
        <WinBar
          chance={odds?.chance}
          left={nameInDuel(viewerState, 0)}
          right={nameInDuel(viewerState, 1)}
          tint="red"
        />
      )}
      {viewer !== 'spectator' && <BattleChoices hero={duellistAt(duel, viewer)} button={button} />}
    </Deck>
  );
}

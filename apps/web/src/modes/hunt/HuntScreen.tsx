import { isTableEvent, type MatchEvent } from '@lairlands/core';
import {
  type Battle,
  type BattleChoice,
  narrateBattle,
  positionOf,
  whyNotChoose,
} from '@lairlands/core/battle';
import { type ReactNode, useMemo } from 'react';
import type { Line } from '../../match/Chronicle.tsx';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { prefer, usePreferences } from '../../settings/preferences.ts';
import { Switch } from '../../ui/Choice.tsx';
import { useWorkerResult } from '../../worker/useWorkerResult.ts';
import { BattleChoices, LeaveButton } from '../shared/battle/BattleChoices.tsx';
import { BattleStage } from '../shared/battle/BattleStage.tsx';
import { lineOfBlow } from '../shared/battle/blows.ts';
import { Deck, TurnsLeft } from '../shared/battle/Deck.tsx';
import stageStyles from '../shared/battle/Stage.module.css';
import { useChoices } from '../shared/battle/useChoices.ts';
import { WinBar } from '../shared/odds/WinBar.tsx';
import { BeforeTheHunt } from './BeforeTheHunt.tsx';
import { HuntEnd } from './HuntEnd.tsx';

export function HuntScreen(seated: Seated<'hunt'>): ReactNode {
  const { game } = seated.viewerState.view;
  return game ? <HuntFight {...seated} battle={game} /> : <BeforeTheHunt {...seated} />;
}

function HuntFight({ battle, ...seated }: Seated<'hunt'> & { battle: Battle }): ReactNode {
  const { viewerState } = seated;
  const { chronicle, viewer } = viewerState;
  const { outcome, options } = viewerState.view;
  const lines = useMemo(
    () => chronicle.map((event) => lineOf(event, battle, viewer !== 'spectator')),
    [chronicle, battle, viewer],
  );
  return (
    <div className={stageStyles.stageTable} data-table="battle">
      <MatchBar viewerState={viewerState} lines={lines}>
        <h1>
          {options.classic ? 'Classic Hunt' : 'Hunt'} · Round {battle.round}
        </h1>
      </MatchBar>
      <main aria-busy={seated.busy}>
        <BattleStage battle={battle} tint="blue" lines={lines}>
          {outcome ? (
            <HuntEnd viewerState={viewerState} battle={battle} />
          ) : (
            <HuntDeck {...seated} battle={battle} />
          )}
        </BattleStage>
      </main>
    </div>
  );
}

function HuntDeck({ viewerState, busy, battle }: Seated<'hunt'> & { battle: Battle }): ReactNode {
  const hunting = viewerState.viewer !== 'spectator';
  const coach = usePreferences((preferences) => preferences.coach);
  const odds = useWorkerResult('battleOdds', !busy && (coach || !hunting) ? [positionOf(battle)] : undefined);
  const button = useChoices<'hunt', BattleChoice>(
    ({ game, place }, choice) => (game && place && !game.result ? whyNotChoose(game, choice) : 'waiting'),
    (type) => ({ type }),
  );
  const tray = <TurnsLeft battle={battle} />;
  if (!hunting)
    return (
      <Deck tray={tray}>
        <WinBar
          chance={odds.answer?.chance}
          left={battle.hero.name}
          right={battle.monster.name}
          tint="monster"
        />
      </Deck>
    );
  return (
    <Deck
      tray={tray}
      aside={
        <>
          <Switch label="Coach" checked={coach} onChange={(on) => prefer({ coach: on })} />
          <LeaveButton label="Flee" button={button} />
        </>
      }
    >
      <BattleChoices hero={battle.hero} button={button} advice={odds.stale ? undefined : odds.answer} />
    </Deck>
  );
}

function lineOf(event: MatchEvent<'hunt'>, { hero, monster }: Battle, hunting: boolean): Line | undefined {
  if (isTableEvent(event)) return undefined;
  return lineOfBlow(
    event,
    narrateBattle(event, { hero: hunting ? undefined : hero.name, monster: monster.name }),
  );
}

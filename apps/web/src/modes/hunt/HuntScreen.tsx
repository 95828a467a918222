import { gameOf, isTableEvent, type MatchEvent } from '@lairlands/core';
import { type Battle, narrateBattle, positionOf, whyNotChoose } from '@lairlands/core/battle';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Backdrop } from '../../art/Backdrop.tsx';
import type { Line } from '../../match/Chronicle.tsx';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { prefer, usePreferences } from '../../settings/preferences.ts';
import { Switch } from '../../ui/Choice.tsx';
import { useWorkerResult } from '../../worker/useWorkerResult.ts';
import arenaStyles from '../shared/battle/Arena.module.css';
import { BattleChoices } from '../shared/battle/BattleChoices.tsx';
import { BattleStage } from '../shared/battle/BattleStage.tsx';
import { lineOfBlow } from '../shared/battle/blows.ts';
import { HeroCards } from '../shared/heroes/HeroCards.tsx';
import { NameField } from '../shared/heroes/NameField.tsx';
import { HeroChances } from '../shared/odds/HeroChances.tsx';
import { WinBar } from '../shared/odds/WinBar.tsx';
import { HuntEnd } from './HuntEnd.tsx';
import styles from './HuntScreen.module.css';

export function HuntScreen(seated: Seated<'hunt'>): ReactNode {
  const { table, viewerState, busy, send } = seated;
  const { game: battle, outcome, options } = viewerState.view;
  const hunting = viewerState.viewer !== 'spectator';
  const coach = usePreferences((preferences) => preferences.coach);
  const weighed = battle && !busy && !outcome && (coach || !hunting);
  const odds = useWorkerResult('battleOdds', weighed ? [positionOf(battle)] : undefined);
  if (!battle) return <BeforeTheHunt {...seated} />;

  return (
    <div className={arenaStyles.battleTable} data-table="battle">
      <Backdrop kind={battle.monster.kind} />
      <MatchBar
        viewerState={viewerState}
        lines={viewerState.chronicle.map((event) => lineOf(event, battle, hunting))}
      >
        <h1 className={clsx(styles.huntTitle, 'muted')}>
          {options.classic ? 'Classic Hunt' : 'Hunt'} · Round {battle.round}
        </h1>
        {hunting && !outcome && (
          <Switch label="Coach" checked={coach} onChange={(on) => prefer({ coach: on })} />
        )}
      </MatchBar>
      <main className={arenaStyles.arena} aria-busy={busy}>
        <BattleStage battle={battle} tint="blue" />
        <div className={arenaStyles.arenaControls}>
          {outcome && <HuntEnd viewerState={viewerState} battle={battle} />}
          {!outcome && hunting && (
            <BattleChoices
              hero={battle.hero}
              whyNot={(choice) => whyNotChoose(battle, choice)}
              leave={{ choice: 'flee', label: 'Flee' }}
              advice={odds.stale ? undefined : odds.answer}
              busy={busy}
              onChoose={(type) => send(() => table.order({ type }))}
            />
          )}
          {!outcome && !hunting && (
            <WinBar
              chance={odds.answer?.chance}
              left={battle.hero.name}
              right={battle.monster.name}
              tint="monster"
            />
          )}
        </div>
      </main>
    </div>
  );
}

function lineOf(event: MatchEvent<'hunt'>, { hero, monster }: Battle, hunting: boolean): Line | undefined {
  if (isTableEvent(event)) return undefined;
  return lineOfBlow(
    event,
    narrateBattle(event, { hero: hunting ? undefined : hero.name, monster: monster.name }),
  );
}

/** A Hunt whose pick has not arrived: a spectator is early, or the hunter's tab closed at the wrong moment. */
function BeforeTheHunt({ viewerState, busy, send }: Seated<'hunt'>): ReactNode {
  const { dice } = useSession<'hunt'>();
  const { heroes, monsters } = gameOf(viewerState.view).rules;
  return (
    <>
      <MatchBar viewerState={viewerState} />
      {viewerState.viewer === 'spectator' ? (
        <main className="page centred">
          <h1>{viewerState.view.players[0]?.name} is choosing a hero…</h1>
        </main>
      ) : (
        <main className="page">
          <h1>Choose your hero</h1>
          <NameField />
          <HeroCards heroes={heroes} busy={busy} onPick={(pick) => send(() => dice.pick(pick))}>
            {(hero) => (
              <HeroChances monsters={monsters} hero={hero} classic={viewerState.view.options.classic} />
            )}
          </HeroCards>
        </main>
      )}
    </>
  );
}

import type { MatchEvent } from '@lairlands/core';
import { type Battle, narrateBattle } from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import { Backdrop } from '../battle/Backdrop.tsx';
import { BattleChoices } from '../battle/BattleChoices.tsx';
import { BattleStage } from '../battle/BattleStage.tsx';
import { blowIn, toneOfBlow } from '../battle/blows.ts';
import { NameField } from '../heroes/NameField.tsx';
import { Chronicle, type Line } from '../match/Chronicle.tsx';
import { MatchBar } from '../match/MatchBar.tsx';
import type { Seated } from '../match/matchStore.ts';
import { send } from '../match/send.ts';
import { HuntEnd } from './HuntEnd.tsx';
import { HunterCards } from './HunterCards.tsx';
import './hunt.css';

export function HuntScreen(seated: Seated<'hunt'>): ReactNode {
  const { table, sight, busy } = seated;
  const { game: battle, outcome, options } = sight.view;
  const hunting = sight.viewer !== 'spectator';
  if (!battle) return <BeforeTheHunt {...seated} />;

  return (
    <div className="hunt">
      <Backdrop kind={battle.monster.kind} />
      <MatchBar sight={sight}>
        <h1 className="hunt-title muted">
          {options.classic ? 'Classic Hunt' : 'Hunt'} · Round {battle.round}
        </h1>
      </MatchBar>
      <main className="arena" aria-busy={busy}>
        <BattleStage battle={battle} tint="blue" />
        <div className="arena-controls">
          {outcome && <HuntEnd sight={sight} battle={battle} />}
          {!outcome && hunting && (
            <BattleChoices
              battle={battle}
              leave="Flee"
              busy={busy}
              onChoose={(type) => send(() => table.order({ type }))}
            />
          )}
          {!outcome && !hunting && (
            <p className="muted">You are watching {sight.view.players[0]?.name}’s Hunt.</p>
          )}
        </div>
        <Chronicle lines={sight.chronicle.map((event) => lineOf(event, battle, hunting))} />
      </main>
    </div>
  );
}

function lineOf(event: MatchEvent, { hero, monster }: Battle, hunting: boolean): Line | undefined {
  const blow = blowIn(event);
  return (
    blow && {
      text: narrateBattle(blow, { hero: hunting ? undefined : hero.name, monster: monster.name }),
      tone: toneOfBlow(blow),
    }
  );
}

/** A Hunt whose pick has not arrived: a spectator is early, or the hunter's tab closed at the wrong moment. */
function BeforeTheHunt({ table, sight, busy }: Seated<'hunt'>): ReactNode {
  return (
    <>
      <MatchBar sight={sight} />
      {sight.viewer === 'spectator' ? (
        <main className="page centred">
          <h1>{sight.view.players[0]?.name} is choosing a hero…</h1>
        </main>
      ) : (
        <main className="page">
          <h1>Choose your hero</h1>
          <NameField />
          <HunterCards busy={busy} onPick={(pick) => send(() => table.pick(pick))} />
        </main>
      )}
    </>
  );
}

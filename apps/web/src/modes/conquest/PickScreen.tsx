import { capitalised, type Seat } from '@lairlands/core';
import { HERO_KINDS, heroProfile } from '@lairlands/core/battle';
import { describeBonus, describeMapSkill, FACTION_KINDS, sideOf, TUNING } from '@lairlands/core/conquest';
import { whyNotName } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Icon } from '../../art/Icon.tsx';
import { Expiry } from '../../match/Expiry.tsx';
import { MatchBar } from '../../match/MatchBar.tsx';
import { send } from '../../match/session/CommandQueue.ts';
import { pickWitnessed } from '../../match/session/DiceNotes.ts';
import type { Seated } from '../../match/session/Playback.ts';
import { TableNotices } from '../../match/TableNotices.tsx';
import { prefer, usePreferences } from '../../settings/preferences.ts';
import { Choice } from '../../ui/Choice.tsx';
import { ConfirmButton } from '../../ui/Dialog.tsx';
import { SeatName } from '../../ui/PlayerName.tsx';
import { HeroFace } from '../shared/heroes/HeroFace.tsx';
import { NameField } from '../shared/heroes/NameField.tsx';

export function PickScreen({ seat, ...seated }: Seated<'conquest'> & { seat: Seat }): ReactNode {
  const { table, sight, busy } = seated;
  const { hero, faction, heroName: name } = usePreferences();
  const side = sideOf(seat);
  const rival = sight.view.players[1 - seat];
  return (
    <>
      <MatchBar sight={sight} />
      <main className="page pick-screen">
        <header className="stack">
          <h1>Choose your people and your hero</h1>
          <p className="muted">
            You play {side} against <SeatName sight={sight} seat={1 - seat} />, who{' '}
            {rival?.ready ? 'is ready' : 'is still choosing'}. Picks stay hidden until both are ready.
          </p>
          {!rival?.bot && <Expiry view={sight.view} />}
          <TableNotices {...seated} />
        </header>
        <Choice
          legend="Faction"
          options={FACTION_KINDS}
          value={faction}
          onChange={(chosen) => prefer({ faction: chosen })}
        >
          {(kind) => (
            <>
              <Icon name={kind} />
              <span className="display">{capitalised(kind)}</span>
              <small className="muted">{describeBonus(kind)}</small>
            </>
          )}
        </Choice>
        <Choice
          legend="Hero"
          options={HERO_KINDS}
          value={hero}
          onChange={(chosen) => prefer({ hero: chosen })}
        >
          {(kind) => {
            const { moves, attack, range, armor, skill } = TUNING.heroes[kind];
            const stats = {
              HP: heroProfile(kind).hitPoints,
              Attack: attack,
              Range: range,
              Moves: moves,
              Armor: armor,
            };
            return <HeroFace kind={kind} tint={side} stats={[stats]} skill={describeMapSkill(skill)} />;
          }}
        </Choice>
        <div className="row pick-footer">
          <NameField />
          <ConfirmButton
            label="Cancel the match"
            question="Cancel this match?"
            className="button"
            onConfirm={() => send(() => table.send({ type: 'cancel' }))}
          />
          <button
            type="button"
            className="button main"
            disabled={busy || whyNotName(name) !== undefined}
            onClick={() => send(() => pickWitnessed(table, { faction, hero, name }))}
          >
            Ready
          </button>
        </div>
      </main>
    </>
  );
}

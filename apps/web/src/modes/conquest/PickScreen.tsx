import { capitalised, keysOf, type Seat } from '@lairlands/core';
import { rulesOf, sideOf } from '@lairlands/core/conquest';
import { describeBonus } from '@lairlands/core/conquest/economy';
import { describeMapSkill } from '@lairlands/core/conquest/orders';
import { heroRow } from '@lairlands/core/conquest/units';
import { whyNotName } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../art/Icon.tsx';
import { Expiry } from '../../match/Expiry.tsx';
import { MatchBar } from '../../match/MatchBar.tsx';
import type { Seated } from '../../match/ModeUi.ts';
import { useSession } from '../../match/session/useSession.ts';
import { TableNotices } from '../../match/TableNotices.tsx';
import { setUp, useMatchSetup } from '../../settings/matchSetup.ts';
import { Choice } from '../../ui/Choice.tsx';
import { ConfirmButton } from '../../ui/Confirm.tsx';
import { SeatName } from '../../ui/PlayerName.tsx';
import { HeroFace } from '../shared/heroes/HeroFace.tsx';
import { NameField } from '../shared/heroes/NameField.tsx';
import styles from './PickScreen.module.css';

/** The last pick may have been made under another ruleset. */
function lastOrFirst<Kind>(last: Kind, offered: readonly Kind[]): Kind {
  return offered.includes(last) ? last : (offered[0] ?? last);
}

export function PickScreen({ seat, ...seated }: Seated<'conquest'> & { seat: Seat }): ReactNode {
  const { table, viewerState, busy, send } = seated;
  const { dice } = useSession<'conquest'>();
  const { heroName: name, ...last } = useMatchSetup();
  const side = sideOf(seat);
  const { factions, heroes } = rulesOf(viewerState.view);
  const hero = lastOrFirst(last.hero, keysOf(heroes));
  const faction = lastOrFirst(last.faction, keysOf(factions));
  const rival = viewerState.view.players[1 - seat];
  return (
    <>
      <MatchBar viewerState={viewerState} />
      <main className={clsx('page', styles.pickScreen)}>
        <header className="stack">
          <h1>Choose your people and your hero</h1>
          <p className="muted">
            You play {side} against <SeatName viewerState={viewerState} seat={1 - seat} />, who{' '}
            {rival?.ready ? 'is ready' : 'is still choosing'}. Picks stay hidden until both are ready.
          </p>
          {!rival?.bot && <Expiry view={viewerState.view} />}
          <TableNotices {...seated} />
        </header>
        <Choice
          legend="Faction"
          options={keysOf(factions)}
          value={faction}
          onChange={(chosen) => setUp({ faction: chosen })}
        >
          {(kind) => (
            <>
              <Icon name={kind} />
              <span className="display">{capitalised(kind)}</span>
              <small className="muted">{describeBonus(kind, viewerState.view)}</small>
            </>
          )}
        </Choice>
        <Choice
          legend="Hero"
          options={keysOf(heroes)}
          value={hero}
          onChange={(chosen) => setUp({ hero: chosen })}
        >
          {(kind) => {
            const { hp, moves, attack, range, armor, skill } = heroRow(viewerState.view, kind);
            const stats = {
              HP: hp,
              Attack: attack,
              Range: range,
              Moves: moves,
              Armor: armor,
            };
            return <HeroFace kind={kind} tint={side} stats={[stats]} skill={describeMapSkill(skill)} />;
          }}
        </Choice>
        <div className={clsx('row', styles.pickFooter)}>
          <NameField className={styles.heroName} />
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
            onClick={() => send(() => dice.pick({ faction, hero, name }))}
          >
            Ready
          </button>
        </div>
      </main>
    </>
  );
}

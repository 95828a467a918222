import type { BattleEvent, Corner, Fighter, Profile } from '@lairlands/core/battle';
import { type ReactNode, useState } from 'react';
import { Portrait } from '../art/Portrait.tsx';
import { Meter } from '../frame/Meter.tsx';
import { useFreshEvents } from '../match/matchStore.ts';
import { blowIn } from './blows.ts';

interface Props {
  readonly corner: Corner;
  readonly fighter: Fighter<string>;
  readonly profile: Profile;
  readonly tint: 'blue' | 'red' | 'monster';
  readonly children: ReactNode;
}

export function Combatant({ corner, fighter, profile, tint, children }: Props): ReactNode {
  const fresh = useFreshEvents();
  // What came before this battle opened belongs to another.
  const [opened] = useState(fresh.at(-1)?.serial ?? -1);
  const blows = fresh.flatMap(({ serial, event }) => {
    const blow = serial > opened ? blowIn(event) : undefined;
    return blow && 'who' in blow ? [{ serial, blow }] : [];
  });
  const last = blows.at(-1);
  return (
    <section
      className={`combatant ${corner}-corner ${fighter.hp === 0 ? 'fallen' : ''}`}
      aria-label={fighter.name}
    >
      <div className="combatant-figure">
        <div key={last?.serial} className={last && motionOf(last.blow, corner)}>
          <Portrait kind={fighter.kind} tint={tint} />
        </div>
        {blows
          .filter(({ blow }) => blow.who === corner)
          .map(({ serial, blow }) => (
            <span key={serial} className={`float display ${blow.type}`} aria-hidden="true">
              {captionOf(blow)}
            </span>
          ))}
      </div>
      <h2>{fighter.name}</h2>
      <span className="muted">{profile.title}</span>
      <Meter value={fighter.hp} max={profile.hitPoints} />
      <b>
        {fighter.hp} / {profile.hitPoints} HP
      </b>
      <div className="combatant-facts muted">{children}</div>
    </section>
  );
}

type Deed = Extract<BattleEvent, { who: Corner }>;

function motionOf({ type, who }: Deed, corner: Corner): string | undefined {
  if (type === 'wounded') return who === corner ? 'shake' : 'lunge';
  return type === (who === corner ? 'missed' : 'blocked') ? 'lunge' : undefined;
}

function captionOf(deed: Deed): string {
  switch (deed.type) {
    case 'wounded':
    case 'paid':
      return `−${deed.amount}`;
    case 'healed':
      return `+${deed.amount}`;
    case 'skillUsed':
      return deed.skill;
    case 'missed':
      return 'Miss';
    case 'blocked':
      return 'Blocked';
    case 'extraTurn':
      return 'Extra turn';
    case 'caught':
      return 'Caught';
  }
}

import type { Seat } from '@lairlands/core';
import type { Deed as AnyDeed, Corner, Fighter } from '@lairlands/core/battle';
import { type ReactNode, useState } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { useFreshEvents, useShown } from '../../../match/session/useSession.ts';
import { Meter } from '../../../ui/Meter.tsx';
import { blowIn } from './blows.ts';
import './battle.css';

type Who = Corner | Seat;
type Deed = AnyDeed<Who>;

interface Props {
  /** What the events call this fighter. */
  readonly who: Who;
  readonly side: 'left' | 'right';
  readonly fighter: Fighter<string>;
  readonly title: string;
  /** Whoever plays this fighter, where that needs saying. */
  readonly player?: ReactNode;
  readonly maxHP: number;
  /** How much of `maxHP` is a handicap. */
  readonly handicap?: number;
  readonly tint: 'blue' | 'red' | 'monster';
  readonly children: ReactNode;
}

export function Combatant({
  who,
  side,
  fighter,
  title,
  player,
  maxHP,
  handicap = 0,
  tint,
  children,
}: Props): ReactNode {
  const fresh = useFreshEvents();
  const history = useShown((shown) => shown.history);
  // What came before this battle opened belongs to another, unless a replay has jumped since.
  const [first] = useState({ history, serial: fresh.at(-1)?.serial ?? -1 });
  const opened = first.history === history ? first.serial : -1;
  const blows = fresh.flatMap(({ serial, event }) => {
    const blow = serial > opened ? blowIn(event) : undefined;
    return blow && 'who' in blow ? [{ serial, blow }] : [];
  });
  const last = blows.at(-1);
  return (
    <section
      className={`combatant ${side}-corner ${fighter.hp === 0 ? 'fallen' : ''}`}
      aria-label={`${fighter.name}, ${title}`}
    >
      <div className="combatant-figure">
        <div key={last?.serial} className={last && motionOf(last.blow, who)}>
          <Portrait kind={fighter.kind} tint={tint} />
        </div>
        {blows
          .filter(({ blow }) => blow.who === who)
          .map(({ serial, blow }) => (
            <span key={serial} className={`float display ${blow.type}`} aria-hidden="true">
              {captionOf(blow)}
            </span>
          ))}
      </div>
      <h2>{fighter.name}</h2>
      <span className="muted">{title}</span>
      {player}
      <Meter value={fighter.hp} max={maxHP} />
      <b>
        {fighter.hp} / {maxHP} HP
        {handicap > 0 && <span className="handicap"> with +{handicap} handicap</span>}
      </b>
      <div className="combatant-facts muted">{children}</div>
    </section>
  );
}

function motionOf({ type, who }: Deed, corner: Who): string | undefined {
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

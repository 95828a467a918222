import type { Seat } from '@lairlands/core';
import type { Deed as AnyDeed, Corner, Fighter } from '@lairlands/core/battle';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Portrait } from '../../../art/Portrait.tsx';
import { useFreshEvents, useShown } from '../../../match/session/useSession.ts';
import { Meter } from '../../../ui/Meter.tsx';
import { blowIn } from './blows.ts';
import styles from './Combatant.module.css';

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
      className={clsx(styles.combatant, fighter.hp === 0 && styles.fallen)}
      data-corner={side}
      aria-label={`${fighter.name}, ${title}`}
    >
      <div className={styles.combatantFigure}>
        <div key={last?.serial} className={last && motionOf(last.blow, who)}>
          <Portrait className={styles.face} kind={fighter.kind} tint={tint} />
        </div>
        {blows
          .filter(({ blow }) => blow.who === who)
          .map(({ serial, blow }) => (
            <span
              key={serial}
              className={clsx(styles.float, 'display')}
              data-deed={blow.type}
              aria-hidden="true"
            >
              {captionOf(blow)}
            </span>
          ))}
      </div>
      <h2>{fighter.name}</h2>
      <span className="muted">{title}</span>
      {player}
      <Meter className={styles.health} value={fighter.hp} max={maxHP} />
      <b>
        {fighter.hp} / {maxHP} HP
        {handicap > 0 && <span className={styles.handicap}> with +{handicap} handicap</span>}
      </b>
      <div className={clsx(styles.combatantFacts, 'muted')}>{children}</div>
    </section>
  );
}

function motionOf({ type, who }: Deed, corner: Who): string | undefined {
  if (type === 'wounded') return who === corner ? styles.shake : styles.lunge;
  return type === (who === corner ? 'missed' : 'blocked') ? styles.lunge : undefined;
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

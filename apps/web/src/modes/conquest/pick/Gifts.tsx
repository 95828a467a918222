import { capitalised, type Ruled } from '@lairlands/core';
import type { HeroKind } from '@lairlands/core/battle';
import { type Gift, rulesOf } from '@lairlands/core/conquest';
import { describePerk } from '@lairlands/core/conquest/arts';
import { type Action, describeAction, describeFaces, loadoutOf } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Icon, iconOr } from '../../../art/Icon.tsx';
import { Sheet } from '../court/Sheet.tsx';
import styles from './Gifts.module.css';

/** A hero's dice and gifts at a glance. It opens into what each does. */
export function Gifts({ ruled, hero }: { ruled: Ruled; hero: HeroKind }): ReactNode {
  const [open, setOpen] = useState(false);
  const { forays } = rulesOf(ruled);
  if (!forays) return null;
  const { cards } = forays;
  const levels = forays.gifts[hero];
  const actionsWith = (...gifts: Gift[]): readonly Action[] => {
    const kit = { techniques: gifts.map(({ technique }) => technique), sharpened: [], relics: [] };
    return loadoutOf(cards, { kind: hero, kit }).actions;
  };
  const inLair = (action: Action): string =>
    `(${describeFaces(action.faces)}) ${describeAction(cards, action)}`;
  const card = (gift: Gift): ReactNode => {
    const action = actionsWith(gift).find(({ id }) => id === gift.technique);
    return (
      <li key={gift.technique}>
        <b>
          <Icon name={iconOr(gift.technique, 'attack')} /> {action?.title}
        </b>{' '}
        <span>{describePerk(gift.perk)}</span> <small className="muted">{action && inLair(action)}</small>
      </li>
    );
  };
  return (
    <>
      <button
        type="button"
        className={clsx('button', styles.gifts)}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        Gifts · {cards.heroes[hero].dice} dice
        <span>
          {levels.flat().map(({ technique }) => (
            <Icon key={technique} name={iconOr(technique, 'attack')} />
          ))}
        </span>
      </button>
      {open && (
        <Sheet title={`The ${capitalised(hero)}`} icon={<Icon name="die" />} onClose={() => setOpen(false)}>
          <div>
            <p>
              In a lair, you spend {cards.heroes[hero].dice} dice a round on these, each on a face that it
              takes.
            </p>
            {actionsWith().map((action) => (
              <p key={action.id}>
                <b>{action.title}</b> <span className="muted">{inLair(action)}</span>
              </p>
            ))}
          </div>
          <p>Each lair that you clear is a level, with one gift of two. It helps on the map and in lairs.</p>
          {levels.map((gifts, index) => (
            <section key={gifts[0]?.technique}>
              <h3 className="label">Level {index + 1}</h3>
              <ul className={styles.level}>{gifts.map(card)}</ul>
            </section>
          ))}
        </Sheet>
      )}
    </>
  );
}

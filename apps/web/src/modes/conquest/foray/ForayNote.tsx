import { type Conquest, type Foray, rulesOf } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { Meter } from '../../../ui/Meter.tsx';
import { Die } from '../../shared/dice/Die.tsx';
import styles from './Foray.module.css';

interface Props {
  readonly state: Conquest;
  readonly foray: Foray;
  onWatch(): void;
}

/** Another's foray, small enough to leave the map in view. */
export function ForayNote({ state, foray: { fight }, onWatch }: Props): ReactNode {
  return (
    <section className={clsx(styles.forayNote, 'panel glass')} aria-label="Lair fight">
      {[fight.hero, ...fight.foes].map((fighter) => (
        <div key={fighter.kind} className={styles.fighter}>
          <Portrait kind={fighter.kind} tint={fighter === fight.hero ? state.active : 'monster'} />
          <span>
            <span className="unseen">{fighter.name}: </span>
            <b>{fighter.hp}</b> HP
          </span>
          <Meter value={fighter.hp} max={fighter.maxHP} />
        </div>
      ))}
      <p>
        <span>
          Round {fight.round} of {rulesOf(state).fight.rounds}
        </span>
        {[...fight.dice.entries()].map(([place, face]) => (
          <Die key={place} face={face} />
        ))}
      </p>
      <button type="button" className="button" onClick={onWatch}>
        <Icon name="eye" /> Watch
      </button>
    </section>
  );
}

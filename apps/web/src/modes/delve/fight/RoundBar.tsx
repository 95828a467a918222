import {
  describeNextRoll,
  describeRage,
  type Fight,
  type FightRules,
  roundsOfRage,
} from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Chip } from '../../shared/dice/Chip.tsx';
import { percent } from '../../shared/numberText.ts';
import styles from './RoundBar.module.css';

/** Rage is announced so many rounds ahead. */
const RAGE_NOTICE = 3;

/** The round, the monsters' rage, and what is known of the next roll. `children` go at its end. */
export function RoundBar(props: { rules: FightRules; fight: Fight; children: ReactNode }): ReactNode {
  const { rules, fight, children } = props;
  const { round, next, hardship } = fight;
  const raging = roundsOfRage(fight);
  const until = hardship.rageFrom - round;
  const told = describeNextRoll(next);
  const changes = [
    { icon: 'tire', label: `−${next.fewer} ${next.fewer > 1 ? 'dice' : 'die'}`, text: told.fewer },
    { icon: 'die', label: `Gains ${next.banked.join(', ')}`, text: told.banked },
    { icon: 'hex', label: 'Hexed', text: told.hexed },
  ] as const;
  return (
    <div className={styles.bar}>
      <Chip
        tone={until <= RAGE_NOTICE ? 'harm' : 'plain'}
        heading="Rage"
        explanation={<p>{describeRage(rules, hardship.rageFrom)} Their intents count that in.</p>}
      >
        Round {round}
        {until <= RAGE_NOTICE && (
          <>
            <Icon name="rage" /> {raging > 0 ? `Rage +${percent(rules.rage * raging)}` : `Rage in ${until}`}
          </>
        )}
      </Chip>
      {changes.map(
        ({ icon, label, text }) =>
          text && (
            <Chip key={icon} tone="dice" heading="The next roll" explanation={<p>{text}</p>}>
              <Icon name={icon} /> <span className={styles.next}>Next roll: </span>
              {label}
            </Chip>
          ),
      )}
      {children}
    </div>
  );
}

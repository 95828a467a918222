import {
  describeNextRoll,
  describeRage,
  type Fight,
  type FightRules,
  roundsOfRage,
} from '@lairlands/core/fight';
import type { ComponentProps, ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import { Chip } from '../dice/Chip.tsx';
import { percent } from '../numberText.ts';
import styles from './RoundBar.module.css';

/** Rage is announced so many rounds ahead. */
const RAGE_NOTICE = 3;

interface Props {
  readonly rules: FightRules;
  readonly fight: Fight;
  /** For a fight that is broken off before any rage: after how many rounds, and what then. */
  readonly limit?: { readonly rounds: number; readonly text: string };
  readonly children: ReactNode;
}

/** The round, the monsters' rage, and what is known of the next roll. `children` go at its end. */
export function RoundBar({ rules, fight, limit, children }: Props): ReactNode {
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
      {limit ? (
        <Chip tone="plain" heading="Rounds" explanation={<p>{limit.text}</p>}>
          Round {round} of {limit.rounds}
        </Chip>
      ) : (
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
      )}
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

/** A button for the end of the bar. */
export function BarButton({
  icon,
  label,
  ...props
}: ComponentProps<typeof KeyButton> & { icon: IconName; label: string }): ReactNode {
  return (
    <KeyButton className={styles.barButton} aria-label={label} {...props}>
      <Icon name={icon} /> <span className={styles.word}>{label}</span>
    </KeyButton>
  );
}

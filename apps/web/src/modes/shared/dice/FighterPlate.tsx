import { capitalised } from '@lairlands/core';
import { CONDITIONS, type Condition, type Fighter } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { LifeBar } from '../battle/LifeBar.tsx';
import type { Tone } from './actionLooks.ts';
import { Chip } from './Chip.tsx';
import styles from './FighterPlate.module.css';

type State = 'guard' | Condition;

interface Props {
  readonly fighter: Fighter;
  /** What the move that is being weighed would change. */
  readonly after?: Partial<Fighter>;
  /** What its Guard or a condition means. Without it the fight is decided, and there are no labels. */
  readonly explain: ((state: State, amount: number) => string) | undefined;
  /** It sets the bar's `--fill`. */
  readonly className?: string;
  /** Under its name. */
  readonly caption?: ReactNode;
  /** Labels of its own, before those. */
  readonly children?: ReactNode;
}

const STATES: readonly State[] = ['guard', ...CONDITIONS];

/** Under a fighter: its health, its name and all that it is under. */
export function FighterPlate({ fighter, after, explain, className, caption, children }: Props): ReactNode {
  const { name, hp, maxHP } = fighter;
  const next = { ...fighter, ...after };
  return (
    <div className={clsx(styles.plate, className)}>
      <LifeBar hp={hp} maxHP={maxHP} after={next.hp}>
        {next.hp === hp ? `${hp} / ${maxHP}` : `${hp} → ${next.hp}`}
        <span className="unseen"> HP</span>
      </LifeBar>
      <bdi className="display" translate="no" title={name}>
        {name}
      </bdi>
      {caption}
      {explain && (
        <div className={styles.chips}>
          {children}
          {STATES.map((state) => (
            <Count
              key={state}
              icon={state}
              tone={state}
              amount={fighter[state]}
              after={next[state]}
              text={explain(state, fighter[state] || next[state])}
            />
          ))}
        </div>
      )}
    </div>
  );
}

interface Counted {
  readonly icon: IconName;
  readonly tone: Tone;
  readonly amount: number;
  readonly after?: number;
  readonly text: string;
}

/** A label with a number, which is left out at 0. */
export function Count({ icon, tone, amount, after = amount, text }: Counted): ReactNode {
  const name = capitalised(icon);
  if (amount === 0 && after === 0) return null;
  const changes = after !== amount;
  const count = changes ? `${amount || ''}→${after}` : amount;
  return (
    <Chip
      tone={tone}
      className={changes ? styles.foreseen : undefined}
      aria-label={`${name} ${count}`}
      heading={name}
      explanation={<p>{text}</p>}
    >
      <Icon name={icon} />
      <span className={styles.word}>{name} </span>
      {count}
    </Chip>
  );
}

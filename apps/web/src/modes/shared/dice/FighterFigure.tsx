import type { Fighter } from '@lairlands/core/fight';
import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { Effect } from '../battle/Effect.tsx';
import { Puppet } from '../battle/Puppet.tsx';
import styles from './FighterFigure.module.css';
import type { Light } from './fighterCues.ts';

interface Props extends Omit<ComponentProps<typeof Puppet>, 'children'> {
  /** Whose Guard and conditions show. Nobody's do once the fight is decided. */
  readonly afflicted: Fighter | undefined;
  /** What plays around it in the beat with this `serial`. */
  readonly lights: readonly Light[];
  readonly serial: number | undefined;
  /** For its `motion` to go by. */
  readonly gait?: string;
  readonly attack?: string;
}

/** A fighter's picture, doing its part in a beat and showing what it is under. */
export function FighterFigure({ afflicted, lights, serial, gait, attack, ...puppet }: Props): ReactNode {
  return (
    <div
      className={styles.figure}
      data-gait={gait}
      data-attack={attack}
      data-dazed={afflicted?.stunned ? true : undefined}
    >
      <Puppet {...puppet}>
        {afflicted && (
          <div className={styles.lasting}>
            {afflicted.guard > 0 && <span className={styles.ward} />}
            {afflicted.burning > 0 && <Effect name="flames" />}
            {afflicted.poisoned > 0 && <Effect name="bubbles" />}
            {afflicted.stunned > 0 && <Icon name="stunned" />}
          </div>
        )}
        {lights.map(([name, light]) => (
          <div key={`${serial} ${name}`} style={{ '--light': `var(--${light})` } as CSSProperties}>
            <Effect name={name} />
          </div>
        ))}
      </Puppet>
    </div>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import styles from './LifeBar.module.css';

interface Props {
  readonly hp: number;
  readonly maxHP: number;
  /** What a choice would leave. The difference is hatched. */
  readonly after?: number;
  /** The words on it. */
  readonly children: ReactNode;
}

const LOW_HEALTH = 0.25;

/** A bar in the colour of `--fill`, with a trail for what was just lost. */
export function LifeBar({ hp, maxHP, after = hp, children }: Props): ReactNode {
  return (
    <div
      className={styles.health}
      style={{ '--health': hp / maxHP, '--after': after / maxHP } as CSSProperties}
      data-low={(hp > 0 && hp / maxHP <= LOW_HEALTH) || undefined}
    >
      <i className={styles.trail} />
      <i className={styles.fill} />
      {after !== hp && <i className={styles.change} data-gain={after > hp || undefined} />}
      <b>{children}</b>
    </div>
  );
}

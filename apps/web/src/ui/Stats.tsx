import type { ReactNode } from 'react';
import styles from './Stats.module.css';

export function Stats({ of }: { of: Record<string, string | number> }): ReactNode {
  return (
    <span className={styles.stats}>
      {Object.entries(of).map(([name, value]) => (
        <span key={name}>
          <b className="display">{value}</b> <small className="muted">{name}</small>
        </span>
      ))}
    </span>
  );
}

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Meter.module.css';

/** The figure always stands beside it as text. A slower second bar shows what was just lost. */
export function Meter({
  value,
  max,
  className,
}: {
  value: number;
  max: number;
  className?: string;
}): ReactNode {
  const style = { width: `${Math.min(100, (100 * value) / max)}%` };
  return (
    <div className={clsx(styles.meter, className)} aria-hidden="true">
      <span className={styles.meterTrail} style={style} />
      <span className={styles.meterFill} style={style} />
    </div>
  );
}

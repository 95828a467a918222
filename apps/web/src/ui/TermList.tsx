import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './TermList.module.css';

/** Settings by name, for those about to agree to them. */
export function TermList({ terms }: { terms: Readonly<Record<string, string>> }): ReactNode {
  return (
    <dl className={clsx(styles.terms, 'panel glass')}>
      {Object.entries(terms).map(([name, value]) => (
        <div key={name}>
          <dt className="label">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

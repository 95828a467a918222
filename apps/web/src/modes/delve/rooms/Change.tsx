import { Fragment, type ReactNode } from 'react';
import styles from './Change.module.css';

/** "62 → 80". */
export function Change({ from, to, worse }: { from: ReactNode; to: ReactNode; worse?: boolean }): ReactNode {
  return (
    <span className={styles.change} data-worse={worse || undefined}>
      {from} <span aria-hidden="true">→</span>
      <span className="unseen">becomes</span> <b>{to}</b>
    </span>
  );
}

/** Two sentences as one, where only some words differ. Otherwise the one, and then the other. */
export function ChangedText({ from, to }: { from: string; to: string }): ReactNode {
  const [before, after] = [from.split(' '), to.split(' ')];
  if (before.length !== after.length) return <Change from={from} to={to} />;
  return [...after.entries()].map(([at, word]) => (
    <Fragment key={at}>
      {word === before[at] ? word : <Change from={before[at]?.replace(/[.,;]$/, '')} to={word} />}{' '}
    </Fragment>
  ));
}

import type { MatchView } from '@lairlands/core';
import { favouredBy, type Outlook, type Reason, wordReason } from '@lairlands/show';
import type { ReactNode } from 'react';
import { ChanceBar } from './ChanceBar.tsx';
import { GuessVerdict } from './GuessVerdict.tsx';
import styles from './Odds.module.css';
import { type Rivals, tintOf } from './rivalsOf.ts';

interface Props {
  readonly outlook: Outlook | undefined;
  readonly view: MatchView;
  readonly rivals: Rivals;
}

/** First what speaks most for the side that leads, since there may be room for only one. */
export function reasonsOf({ chance, reasons }: Outlook): Reason[] {
  const first = reasons.find((reason) => favouredBy(reason) === Number(chance < 0.5)) ?? reasons[0];
  return first ? [first, ...reasons.filter((reason) => reason !== first)] : [];
}

/** The chance bar, and under it why it stands so. */
export function Odds({ outlook, view, rivals }: Props): ReactNode {
  if (!outlook) return null;
  const reasons = reasonsOf(outlook).slice(0, 2);
  return (
    <div className={styles.odds}>
      <ChanceBar chance={outlook.chance} {...rivals} />
      {view.outcome ? (
        <GuessVerdict className={styles.verdict} />
      ) : (
        <ul aria-label="Why">
          {reasons.map((reason) => (
            <ReasonLine key={reason.factor} reason={reason} view={view} rivals={rivals} />
          ))}
          {reasons.length === 0 && <li className="muted">Nothing between them yet.</li>}
        </ul>
      )}
    </div>
  );
}

export function ReasonLine({ reason, view, rivals }: Omit<Props, 'outlook'> & { reason: Reason }): ReactNode {
  const words = wordReason(reason, view);
  return (
    <li className={tintOf(favouredBy(reason), rivals)} title={words}>
      <i className={styles.pull} data-second={favouredBy(reason) === 1 || undefined} />
      {words}
    </li>
  );
}

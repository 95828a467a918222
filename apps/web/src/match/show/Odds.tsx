import type { MatchView } from '@lairlands/core';
import { favouredBy, type Outlook, type Point, percentsOf, type Reason, wordReason } from '@lairlands/show';
import type { ReactNode } from 'react';
import { ChanceBar } from './ChanceBar.tsx';
import { GuessVerdict } from './GuessVerdict.tsx';
import styles from './Odds.module.css';
import type { OnScreen } from './onScreen.ts';
import { type Rivals, tintOf } from './rivalsOf.ts';

interface Props {
  readonly show: OnScreen;
  readonly view: MatchView;
  readonly rivals: Rivals;
}

/** First what speaks most for the side that leads, since there may be room for only one. */
export function reasonsOf({ chance, reasons }: Outlook): Reason[] {
  const first = reasons.find((reason) => favouredBy(reason) === Number(chance < 0.5)) ?? reasons[0];
  return first ? [first, ...reasons.filter((reason) => reason !== first)] : [];
}

/** How near the winner came to losing. */
function summaryOf(curve: readonly Point[], result: number, { names, rival }: Rivals): string {
  if (result === 0.5) return 'Neither side won.';
  const winner = result > 0.5 ? 0 : 1;
  const lowest = Math.min(100, ...curve.map(({ chance }) => percentsOf(chance)[winner]));
  if (winner === 1 && rival === 'monster') return `${names[0]}’s chance was ${100 - lowest}% at its best.`;
  return `${names[winner]} ${lowest < 40 ? 'came back from' : 'was never below'} ${lowest}%.`;
}

/** The chance bar, and under it why it stands so. */
export function Odds({ show, view, rivals }: Props): ReactNode {
  const { outlook, curve } = show;
  if (!outlook) return null;
  const reasons = reasonsOf(outlook).slice(0, 2);
  const summary = view.outcome && summaryOf(curve, outlook.chance, rivals);
  return (
    <div className={styles.odds}>
      <ChanceBar chance={outlook.chance} names={rivals.billing} rival={rivals.rival} />
      {view.outcome ? (
        <div className={styles.verdict} title={summary}>
          <GuessVerdict />
          <p className="muted">{summary}</p>
        </div>
      ) : (
        <ul aria-label="Why">
          {reasons.map((reason, rank) => (
            <ReasonLine key={rank} reason={reason} show={show} view={view} rivals={rivals} />
          ))}
          {reasons.length === 0 && <li className="muted">Nothing between them yet.</li>}
        </ul>
      )}
    </div>
  );
}

export function ReasonLine({ reason, show, view, rivals }: Props & { reason: Reason }): ReactNode {
  const players = view.players.map((player, seat) => ({
    ...player,
    name: rivals.names[seat] ?? player.name,
  }));
  const words = wordReason(reason, { mode: view.mode, players }, show.isDated);
  return (
    <li className={tintOf(favouredBy(reason), rivals)} title={words}>
      <i className={styles.pull} data-second={favouredBy(reason) === 1 || undefined} />
      {words}
    </li>
  );
}

import type { TournamentView } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Portrait } from '../../art/Portrait.tsx';
import { matchPath } from '../../browser/addresses.ts';
import { ConfirmButton } from '../../ui/Confirm.tsx';
import { emblemOf } from './emblemOf.ts';
import styles from './OwnPlace.module.css';
import { ownStateOf } from './ownState.ts';
import { useCommand } from './useCommand.ts';
import { entrantOf } from './words.ts';

/** What a player wants to know first. */
export function OwnPlace({ view }: { view: TournamentView }): ReactNode {
  const { send } = useCommand(view);
  const state = ownStateOf(view);
  const entrant = entrantOf(view, view.you.entrant);
  if (!state || !entrant) return null;
  const { match } = view.you;
  return (
    <section className={clsx(styles.ownPlace, match && styles.called, 'panel glass')} aria-label="Your place">
      <div className={styles.news}>
        <Portrait {...emblemOf(entrant)} />
        <div role="status">
          <h2>{state.headline}</h2>
          <p className="muted">{state.detail}</p>
        </div>
      </div>
      {match && (
        <Link href={matchPath(match)} className="button main">
          Go to your match
        </Link>
      )}
      {state.may === 'comeBack' && (
        <button type="button" className="button main" onClick={() => send({ type: 'join' })}>
          I am here
        </button>
      )}
      {state.may === 'withdraw' && (
        <ConfirmButton
          className="link"
          label="Withdraw"
          question="Withdraw? You forfeit what is left, and cannot come back."
          onConfirm={() => send({ type: 'withdraw' })}
        />
      )}
    </section>
  );
}

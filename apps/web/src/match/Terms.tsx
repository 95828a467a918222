import { capitalised, type MatchView } from '@lairlands/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { describeClock } from '../ui/spans.ts';
import { useSession } from './session/useSession.ts';
import styles from './Terms.module.css';

/** Every setting of a match, for those about to agree to it. */
export function Terms({ view }: { view: MatchView }): ReactNode {
  const { mode, listed, rated } = view;
  const terms = {
    Game: rated ? `Rated ${capitalised(mode)}` : capitalised(mode),
    ...useSession().mode.termsOf(view),
    Clock: describeClock(view.clock),
    'Open to': listed ? 'Everyone: listed on the home page' : 'Those with the link',
  };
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

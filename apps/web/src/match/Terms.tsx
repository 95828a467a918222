import { capitalised, type MatchView } from '@lairlands/core';
import { TUNING } from '@lairlands/core/conquest';
import type { ReactNode } from 'react';
import './match.css';

/** Every setting of a match, for those about to agree to it. */
export function Terms({ view: { mode, options, listed } }: { view: MatchView }): ReactNode {
  const terms = {
    Game: capitalised(mode),
    ...('size' in options && {
      Map: `${options.size} × ${options.size}`,
      'To win': `${TUNING.gloryGoal[options.size]} glory, or the enemy capital`,
    }),
    'Open to': listed ? 'Everyone: listed on the home page' : 'Those with the link',
  };
  return (
    <dl className="terms panel">
      {Object.entries(terms).map(([name, value]) => (
        <div key={name}>
          <dt className="muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

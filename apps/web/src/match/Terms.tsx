import { capitalised, type MatchView, spectatorDelay } from '@lairlands/core';
import { DELAY_ROUNDS, TUNING } from '@lairlands/core/conquest';
import { BOUTS_TO_WIN } from '@lairlands/core/duel';
import type { ReactNode } from 'react';
import { describeClock } from '../ui/spans.ts';
import './match.css';

function describeDelay(view: MatchView): string {
  const turns = spectatorDelay(view);
  if (turns === Infinity) return 'See everything after the end';
  return turns > 0 ? `See everything, ${DELAY_ROUNDS} rounds late` : 'Watch live';
}

/** Every setting of a match, for those about to agree to it. */
export function Terms({ view }: { view: MatchView }): ReactNode {
  const { mode, options, listed } = view;
  const terms = {
    Game: capitalised(mode),
    ...('size' in options && {
      Map: `${options.size} × ${options.size}`,
      Fog: options.fog ? 'On' : 'Off',
      Spectators: describeDelay(view),
      'To win': `${TUNING.gloryGoal[options.size]} glory, or the enemy capital`,
    }),
    ...(mode === 'duel' && { 'To win': `${BOUTS_TO_WIN} bouts` }),
    Clock: describeClock(view.clock),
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

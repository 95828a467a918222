import { capitalised } from '@lairlands/core';
import type { TournamentView } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { clockName, describeClock } from '../../ui/spans.ts';
import { TermList } from '../../ui/TermList.tsx';
import { FORMATS } from './words.ts';

export function TournamentTerms({ view }: { view: TournamentView }): ReactNode {
  const { format, mode, options, rated, bots, clock, arrival, listed, organiser, rounds } = view;
  const map =
    'size' in options ? `, ${options.size} × ${options.size}${options.fog ? ', with fog' : ''}` : '';
  const terms = {
    [FORMATS[format].title]: FORMATS[format].meaning,
    Game: `${capitalised(mode)}${map}${rated ? ', rated' : ''}`,
    ...(rounds > 0 && { Rounds: String(rounds) }),
    Clock: describeClock(clock),
    'No-shows': `Forfeit after ${clockName(arrival)}`,
    'Open to': `${rated ? 'Accounts' : 'Everyone'}${listed ? '' : ' with the link'}${bots ? ', and bots' : ''}`,
    Organiser: organiser,
  };
  return <TermList terms={terms} />;
}

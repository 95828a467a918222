import { isTableEvent, type MatchEvent, type Outcome, type Seat } from '@lairlands/core';
import { type Deed, narrateDeed } from '@lairlands/core/battle';
import { type Duel, duellistAt } from '@lairlands/core/duel';
import type { ViewerState } from '@lairlands/protocol';
import type { Line } from '../../match/Chronicle.tsx';
import { does, type Naming, tableLine, whyEnded } from '../../match/tableTalk.ts';
import { nameWithSide } from '../../ui/nameWithSide.ts';
import { lineOfBlow } from '../shared/battle/blows.ts';

export function nameInDuel(duel: Duel, seat: Seat): string {
  return nameWithSide(duellistAt(duel, seat).name, seat);
}

function namingFor({ viewer }: ViewerState<'duel'>, duel: Duel): Naming {
  return (seat) => (seat === viewer ? undefined : nameInDuel(duel, seat));
}

export function whyDuelEnded(viewerState: ViewerState<'duel'>, duel: Duel, outcome: Outcome): string {
  const who = namingFor(viewerState, duel);
  const { winner = 0 } = outcome;
  return (
    whyEnded(outcome, who) ??
    `${does(who(winner), 'win')} the Duel, ${duellistAt(duel, winner).bouts}–${duellistAt(duel, 1 - winner).bouts}.`
  );
}

export function lineOf(
  event: MatchEvent<'duel'>,
  viewerState: ViewerState<'duel'>,
  duel: Duel,
): Line | undefined {
  const who = namingFor(viewerState, duel);
  if (isTableEvent(event))
    return tableLine(event, who, (outcome) => whyDuelEnded(viewerState, duel, outcome));

  if (event.type === 'boutBegan')
    return lineOfBlow(event, `Bout ${event.bout} · ${does(who(event.starter), 'start')}`);
  if (event.type === 'boutEnded')
    return lineOfBlow(event, `${does(who(event.winner), 'win')} bout ${event.bout}.`);
  const deed = event as Deed<Seat>;
  return lineOfBlow(deed, narrateDeed(deed, who(deed.who), who(1 - deed.who)));
}

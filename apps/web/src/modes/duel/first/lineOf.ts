import { isTableEvent } from '@lairlands/core';
import { narrateDeed } from '@lairlands/core/battle';
import type { Line } from '../../../match/Chronicle.tsx';
import { does, tableLine } from '../../../match/tableTalk.ts';
import { lineOfBlow } from '../../shared/battle/blows.ts';
import type { FirstState } from '../editions.ts';
import { namingFor, whyDuelEnded } from '../naming.ts';

export function lineOf(event: FirstState['chronicle'][number], state: FirstState): Line | undefined {
  const who = namingFor(state);
  if (isTableEvent(event)) return tableLine(event, who, (outcome) => whyDuelEnded(state, outcome));
  if (event.type === 'boutBegan')
    return lineOfBlow(event, `Bout ${event.bout} · ${does(who(event.starter), 'start')}`);
  if (event.type === 'boutEnded')
    return lineOfBlow(event, `${does(who(event.winner), 'win')} bout ${event.bout}.`);
  return lineOfBlow(event, narrateDeed(event, who(event.who), who(1 - event.who)));
}

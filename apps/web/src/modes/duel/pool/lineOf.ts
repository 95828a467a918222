import { isTableEvent } from '@lairlands/core';
import { narrateDuel, type PoolDuelEvent, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import type { Line, Tone } from '../../../match/Chronicle.tsx';
import { tableLine } from '../../../match/tableTalk.ts';
import type { PoolState } from '../editions.ts';
import { namingFor, whyDuelEnded } from '../naming.ts';

const TONES: Partial<Record<PoolDuelEvent['type'], Tone>> = {
  draftBegan: 'heading',
  poolRolled: 'major',
  lastPoolEnded: 'major',
  boutEnded: 'major',
  diceChanged: 'minor',
  banked: 'minor',
};

function amountOf(event: PoolDuelEvent): string | undefined {
  if (event.type === 'hurt') return String(event.lost);
  return event.type === 'regained' ? String(event.amount) : undefined;
}

export function lineOf(event: PoolState['chronicle'][number], state: PoolState): Line | undefined {
  const who = namingFor(state);
  if (isTableEvent(event)) return tableLine(event, who, (outcome) => whyDuelEnded(state, outcome));
  const { game } = state.view;
  return {
    text: narrateDuel(poolDuelRulesOf(game), game, event, who),
    tone: TONES[event.type] ?? 'plain',
    amount: amountOf(event),
  };
}

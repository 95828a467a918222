import type { MatchEvent } from '@lairlands/core';
import { narratorOf, type Run } from '@lairlands/core/delve';
import type { FightEvent } from '@lairlands/core/fight';

/** The monsters' last reply in a line, for a player who did not see it played out. It lasts until a die is spent. */
export function recapOf(run: Run, chronicle: readonly MatchEvent<'delve'>[]): string | undefined {
  const events = chronicle.slice(
    chronicle.findLastIndex(({ type }) => type === 'fightBegan'),
  ) as FightEvent[];
  const start = events.findLastIndex(({ type }) => type === 'roundEnded' || type === 'spent');
  if (events[start]?.type !== 'roundEnded') return undefined;
  // The narrator hears the whole fight, to know who is in it.
  const moves = events
    .map(narratorOf(run, true))
    .filter((_, at) => at > start && ['acted', 'stoodStunned'].includes(events[at]?.type ?? ''));
  const lost = events
    .slice(start)
    .reduce((sum, event) => sum + (event.type === 'hurt' && event.who === 'hero' ? event.lost : 0), 0);
  return [...moves, `You lost ${lost || 'no'} HP.`].join(' ');
}

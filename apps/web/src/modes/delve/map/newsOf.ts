import { delveRulesOf, narratorOf, pathOf, type Run } from '@lairlands/core/delve';
import type { ViewerState } from '@lairlands/protocol';

const MOST_TOLD = 2;

/** What came of the last room, or of the stairs. */
export function newsOf(run: Run, { chronicle, viewer }: ViewerState<'delve'>): string {
  const { floors, stairs } = delveRulesOf(run);
  if (run.visits.length === 0)
    return `There are ${floors.length} floors, each with its boss. Wounds carry over.`;
  if (pathOf(run).length === 0) {
    const healed = chronicle.findLast((event) => event.type === 'descended')?.healed ?? 0;
    return `The stairs heal ${healed} HP, and add ${stairs.maxHP} max HP.`;
  }
  const narrate = narratorOf(run, viewer !== 'spectator');
  const inRoom = chronicle.slice(chronicle.findLastIndex(({ type }) => type === 'entered'));
  const taken = inRoom.filter((event) => event.type === 'took').slice(-MOST_TOLD);
  return (taken.length > 0 ? taken.map(narrate) : [narrate({ type: 'walkedOn' })]).join(' ');
}

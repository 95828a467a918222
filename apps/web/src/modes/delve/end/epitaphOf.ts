import { isTableEvent, type MatchEvent } from '@lairlands/core';
import { delveRulesOf, type Run } from '@lairlands/core/delve';
import type { Cause, Foe } from '@lairlands/core/fight';

const CAUSES: Partial<Record<Cause, string>> = { burning: 'fire', poisoned: 'poison', barbed: 'barbs' };

/** How a run ended, in a sentence. `own` tells it to the player. */
export function epitaphOf(run: Run, chronicle: readonly MatchEvent<'delve'>[], own: boolean): string {
  const who = own ? 'You' : run.hero.name;
  const cards = delveRulesOf(run).fight.foes;
  const fight = run.stage.type === 'fight' ? run.stage.fight : undefined;
  const named = ({ name, kind }: Foe): string => `${name} the ${cards[kind].title}`;
  if (!run.result) return 'The run was left unfinished for too long.';
  if (run.result === 'fled' || !fight) return `${who} climbed back to the daylight with ${run.hero.hp} HP.`;
  if (run.result === 'won')
    return `${who} slew ${fight.foes.map(named)[0]}, with ${run.hero.hp} HP to spare.`;

  if (chronicle.some((event) => event.type === 'perished' && event.who === 'hero'))
    return `${who} could not finish the fight in ${fight.round} rounds.`;
  const blow = chronicle.findLast(
    (event) => !isTableEvent(event) && event.type === 'hurt' && event.who === 'hero',
  );
  const by = blow?.type === 'hurt' ? blow.by : undefined;
  const killer = typeof by === 'number' ? fight.foes[by] : undefined;
  const cause = killer ? named(killer) : by && CAUSES[by];
  const left = fight.foes.reduce((sum, { hp }) => sum + hp, 0);
  return `${who} fell${cause ? ` to ${cause}` : ''} in round ${fight.round}${left > 0 ? `, still ${left} HP short of winning the fight` : ''}.`;
}

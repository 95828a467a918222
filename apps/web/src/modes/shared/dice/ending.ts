import { type Cause, costOfEnding, type Fight, type FightRules, foreseeReply } from '@lairlands/core/fight';

/** What ending the round as things stand would come to. */
export interface Ending {
  readonly cost: number;
  readonly result: Fight['result'];
  /** The hero would fall, and a relic would raise them. */
  readonly revives: boolean;
  /** By place, what would kill a monster before it moves. */
  readonly killers: Readonly<Record<number, Cause>>;
}

export function endingOf(rules: FightRules, fight: Fight): Ending {
  if (fight.result !== 'undecided') return { cost: 0, result: fight.result, revives: false, killers: {} };
  const reply = foreseeReply(rules, fight);
  const killers: Record<number, Cause> = {};
  for (const event of reply.events) {
    if (event.type === 'acted' || event.type === 'stoodStunned') break;
    if (event.type === 'hurt' && event.hp === 0 && event.who !== 'hero') killers[event.who] = event.by;
  }
  return {
    cost: costOfEnding(rules, fight),
    result: reply.fight.result,
    revives: reply.fight.hero.kit.relics.length < fight.hero.kit.relics.length,
    killers,
  };
}

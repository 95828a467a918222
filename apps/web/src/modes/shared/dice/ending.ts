import { costOfEnding, type Fight, type FightRules, foreseeReply } from '@lairlands/core/fight';

/** What ending the round as things stand would come to. */
export interface Ending {
  readonly cost: number;
  readonly result: Fight['result'];
  /** The hero would fall, and a relic would raise them. */
  readonly revives: boolean;
  /** The monsters that fire would kill before they move. */
  readonly burnt: readonly number[];
}

export function endingOf(rules: FightRules, fight: Fight): Ending {
  if (fight.result !== 'undecided') return { cost: 0, result: fight.result, revives: false, burnt: [] };
  const reply = foreseeReply(rules, fight);
  return {
    cost: costOfEnding(rules, fight),
    result: reply.fight.result,
    revives: reply.fight.hero.kit.relics.length < fight.hero.kit.relics.length,
    burnt: reply.events.flatMap((event) =>
      event.type === 'hurt' && event.by === 'burning' && event.hp === 0 && event.who !== 'hero'
        ? event.who
        : [],
    ),
  };
}

import { CONDITIONS } from '../../../fight/kinds.ts';
import { exampleWith } from '../../../fight/words/exampleWith.ts';
import { SECOND } from '../../../time.ts';
import type { PoolDuelRules } from './rules/Ruleset.ts';
import { describeDuelCondition } from './words.ts';

type Entry = readonly [name: string, text: string];

/** How a Duel goes, in order. */
export function describeDuelFlow(rules: PoolDuelRules): Entry[] {
  const headStart = rules.secondGuard > 0 ? `, and the other begins with ${rules.secondGuard} Guard` : '';
  return [
    ['Pick', 'Each player picks a hero, unseen. From then on nothing is hidden.'],
    [
      'Draft',
      `Before each bout, ${rules.laidOut} techniques are laid out, and each player takes one for the rest of the Duel. The dice choose who drafts first, and later it is the last bout’s loser. That player also takes the first die${headStart}.`,
    ],
    [
      'Take',
      `A pool of ${rules.pool} dice is rolled. In turn, take one and spend it at once on an action that takes its face. Attack and Guard take any number of dice; your skill and each technique take one a pool. Guard stops damage until it is used up.`,
    ],
    ['Next pool', 'When the pool is empty, a new one is rolled, and the other player starts.'],
    [
      'Win',
      `A bout ends when a hero falls, or after pool ${rules.lastPool}, when the greater share of HP wins it. A tie goes to whoever took second in that pool. Each bout starts at full HP, with no conditions, and ${rules.boutsToWin} bouts win.`,
    ],
  ];
}

/** An example of each condition that a card of this ruleset gives. */
export function describeDuelConditions({ heroes, techniques }: PoolDuelRules): Entry[] {
  const given = [...Object.values(heroes).map(({ skill }) => skill), ...Object.values(techniques)]
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => (effect.type === 'afflict' ? [effect.condition] : []));
  return CONDITIONS.filter((condition) => given.includes(condition)).map((condition) =>
    exampleWith(describeDuelCondition, condition),
  );
}

export function describeDuelClock({ clock, draftTime }: PoolDuelRules): string {
  const reserve = clock.reserve
    ? ` Time beyond that comes out of a reserve of ${clock.reserve / SECOND} seconds, which must last you the Duel.`
    : '';
  return `A take has ${clock.usual} seconds, and a draft ${clock.usual + draftTime / SECOND}.${reserve} When time runs out, the clock takes the best plain Attack for you, or else Guard, and in a draft the first technique.`;
}

import type { ConquestReview, ReviewedTurn } from '@lairlands/bots/conquest';
import { capitalised, listed } from '@lairlands/core';
import { type ConquestEvent, enemyOf, SIDES, type Side, sideOf } from '@lairlands/core/conquest';
import { narrate } from '@lairlands/core/conquest/chronicle';
import { percentsOf, wordReason } from '@lairlands/show';
import type { ExplainedTurn } from '../../../worker/reviewConquest.ts';
import { sideDoes } from '../court/reader.ts';
import { contrastOf, MAXIMS } from './differenceWords.ts';
import { troops, whose } from './naming.ts';

const MOST_NEWS = 3;
/** The weightiest first. */
const NEWS: readonly ConquestEvent['type'][] = [
  'besieged',
  'cityTaken',
  'trialJudged',
  'wildSlain',
  'shrineTaken',
  'founded',
];

/** The review calls the sides by their colours, as the chronicle does. */
const BY_COLOUR = {
  mode: 'conquest',
  players: SIDES.map((side) => ({ name: capitalised(side), ready: true })),
} as const;

export function shownChance(chance = 0.5): string {
  return `${percentsOf(chance)[0]}%`;
}

/** What a turn and its reply brought, and what most moved the chance. */
export function whatHappened({ events, view, reason }: ExplainedTurn, reader: Side | undefined): string {
  const losses = [view.active, enemyOf(view.active)].flatMap((side) => {
    const fallen = events.flatMap((event) =>
      event.type === 'killed' && event.unit.side === side ? event.unit : [],
    );
    return fallen.length > 0 ? `${sideDoes(side, reader, 'lose')} ${listed(troops(view, fallen))}.` : [];
  });
  const weightiest = NEWS.flatMap((type) => events.filter((event) => event.type === type)).slice(
    0,
    MOST_NEWS,
  );
  const news = events
    .filter((event) => weightiest.includes(event))
    .map((event) => narrate(event, view, reader));
  const told = [...losses, ...news].join(' ') || 'No unit falls, and no place changes hands.';
  return reason ? `${told} ${wordReason(reason, BY_COLOUR)}` : told;
}

/** How the Warlord's turn compares, in a sentence. */
export function verdictOn({ verdict, gain }: ReviewedTurn): string {
  if (verdict === 'same') return 'The Warlord would have done much the same.';
  if (verdict === 'noBetter') return 'The Warlord would have played otherwise, but no better.';
  return `The Warlord’s turn adds about ${Math.round(100 * gain)} points of win chance.`;
}

export function luckIn({ luck, view }: ReviewedTurn, reader: Side | undefined): string | undefined {
  if (!luck) return undefined;
  const { side, lair, result, times, tries } = luck;
  const end = result === 'won' ? 'cleared' : 'fell in';
  const hero = `${whose(side, reader)} hero ${view.sides[side].hero.name}`;
  const often = times === 0 ? `none of ${tries}` : `only ${times} of ${tries}`;
  return `The dice had their say: ${hero} ${end} the lair on ${lair}, as happens in ${often} tries by a bot.`;
}

export interface Lesson {
  readonly maxim: string;
  readonly example: string;
  readonly turn?: ReviewedTurn;
}

/** The one thing to do better, or why there is none. */
export function lessonOf({ turns, lesson, seat }: ConquestReview, reader: Side | undefined): Lesson {
  const turn = turns.find((each) => each.turn === lesson);
  const [difference] = turn?.differences ?? [];
  if (turn && difference) {
    const [advice, instead] = contrastOf(difference, turn, reader);
    return { turn, maxim: MAXIMS[difference.type], example: `Round ${turn.round}: ${advice} ${instead}` };
  }
  const own = whose(sideOf(seat), reader);
  return turns.length === 0
    ? { maxim: 'Too short to judge', example: `The match ended before ${own} first turn did.` }
    : {
        maxim: 'No clear mistake',
        example: `${capitalised(own)} deciding turns stand up to the Warlord’s.`,
      };
}

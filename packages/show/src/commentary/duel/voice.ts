import { capitalised, type Seat } from '@lairlands/core';
import { duelActionOf, heroAt, type PoolDuel, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import type { ActionId, Condition } from '@lairlands/core/fight';
import type { Voice } from '../Voice.ts';
import { account, cast, ending, nameOf, opening, setScene, wordBout } from './bouts.ts';
import { callsOf } from './calls.ts';
import type { Combination, DuelSaying } from './DuelSaying.ts';

const COMBINATIONS: Record<Combination, string> = {
  guardIntoBlow: 'one builds Guard, and the other hits with it',
  setDie: 'one sets up the very die that the other needs',
  extraTake: 'one gains an extra take, and the other grows with each',
  openThenHeavy: 'one opens the door, and the other comes through it',
};

const AFFLICTIONS: Record<Condition, (name: string) => string> = {
  burning: (name) => `sets ${name} alight`,
  poisoned: (name) => `poisons ${name}, and poison is patient`,
  stunned: (name) => `leaves ${name} seeing stars`,
  weak: (name) => `takes the sting out of ${name}`,
  open: (name) => `leaves ${name} wide open`,
  barbed: (name) => `puts barbs on ${name}`,
};

function cardOf(duel: PoolDuel, seat: Seat, action: ActionId): string {
  return duelActionOf(poolDuelRulesOf(duel), heroAt(duel, seat).kind, action).title;
}

function lastBlow({ by, seat }: DuelSaying & { type: 'boutWon' }, duel: PoolDuel): string {
  if (by === 'time') return 'The dice run out. ';
  if (by === 'poisoned') return 'The poison has the last word. ';
  if (by === 'burning') return 'The fire finishes the job. ';
  if (by === 'barbed') return `${nameOf(1 - seat, duel)} runs onto the barbs. `;
  return !by || by === 'attack' ? '' : `${cardOf(duel, seat, by)} ends it. `;
}

function word(saying: DuelSaying, duel: PoolDuel): string[] {
  const { boutsToWin } = poolDuelRulesOf(duel);
  if (saying.type === 'duelBegins' || saying.type === 'duelEnds') return wordBout(saying, duel, boutsToWin);
  const { seat } = saying;
  const [own, rival] = [nameOf(seat, duel), nameOf(1 - seat, duel)];
  const card = (action: ActionId, of = seat): string => cardOf(duel, of, action);
  switch (saying.type) {
    case 'boutWon':
      return wordBout(saying, duel, boutsToWin, lastBlow(saying, duel));
    case 'drafts': {
      const [first, second] = [card(saying.theirs), card(saying.own)];
      return [
        `${rival} drafts ${first}, and ${own} answers with ${second}.`,
        `${first} for ${rival}, ${second} for ${own}. To the dice.`,
        `${rival} picks ${first}; ${own} goes for ${second}.`,
      ];
    }
    case 'combination': {
      const pair = saying.cards.map((each) => card(each)).join(' and ');
      return [
        `${own} now has ${pair}: ${COMBINATIONS[saying.how]}.`,
        `A pair for ${own} in ${pair}: ${COMBINATIONS[saying.how]}.`,
      ];
    }
    case 'denied': {
      const starved = card(saying.starved, 1 - seat);
      return [
        `${own} takes the ${saying.die}, and ${rival}’s ${starved} goes hungry.`,
        `${rival} had a use for that ${saying.die}. No ${starved} from these dice.`,
        `Denied: the ${saying.die} was the last die for ${rival}’s ${starved}.`,
      ];
    }
    case 'reprieve':
      return [
        `There was a killing blow on the table, and ${own}’s ${card(saying.action)} takes it off.`,
        `${rival} was one take from the bout. ${own} finds ${card(saying.action)}, and lives on ${saying.hp} HP.`,
        `${own} was staring at the end, and ${card(saying.action)} on the ${saying.die} puts it off.`,
      ];
    case 'heavyBlow': {
      const { lost, hp } = saying;
      return [
        `${own}’s ${card(saying.action)} lands for ${lost}. ${rival} is down to ${hp}.`,
        `${rival} will feel that: ${lost} from ${card(saying.action)}, and ${hp} HP left.`,
        `${card(saying.action)} from ${own}, and ${lost} HP gone at a stroke. ${rival} has ${hp}.`,
      ];
    }
    case 'absorbed':
      return [
        `${own}’s Guard soaks up all ${saying.blocked} of that ${card(saying.action, 1 - seat)}.`,
        `${rival} swings for ${saying.blocked}, and hits nothing but Guard.`,
      ];
    case 'afflicts':
      return [
        `${own}’s ${card(saying.action)} ${AFFLICTIONS[saying.condition](rival)}.`,
        `${card(saying.action)} from ${own}, and ${rival} is ${capitalised(saying.condition)}.`,
      ];
    case 'newPool': {
      const {
        pool,
        hp: [first, second],
      } = saying;
      if (pool === poolDuelRulesOf(duel).lastPool)
        return [`The last pool of the bout. ${own} has ${first} HP, and ${rival} ${second}.`];
      return [
        `Fresh dice, and first choice to ${own}, on ${first} HP against ${second}.`,
        `Pool ${pool}. ${own} opens it with ${first} HP to ${rival}’s ${second}.`,
      ];
    }
    case 'recovers':
      return [
        `${own} heals ${saying.amount}, back up to ${saying.hp}.`,
        `${rival} has ${saying.amount} HP of work to do again: ${own} heals to ${saying.hp}.`,
      ];
    case 'onTheRopes':
      if (saying.isMutual)
        return [`${rival} is down to ${saying.hp}, and now either could fall to one good Attack.`];
      return saying.isMatchPoint
        ? [
            `Match point. ${rival} is on ${saying.hp} HP, one good Attack from losing the Duel.`,
            `${own} is one good Attack from the match, with ${rival} on ${saying.hp} HP.`,
          ]
        : [
            `${rival} is on the ropes at ${saying.hp} HP.`,
            `${rival} has ${saying.hp} HP left, and one good Attack would cover it.`,
          ];
  }
}

function wordDrafts(duel: PoolDuel): string {
  const [first, second] = [0, 1].map((seat) =>
    heroAt(duel, seat).techniques.map((each) => cardOf(duel, seat, each)),
  );
  return `No bout has been won: ${nameOf(0, duel)} drafted ${first} for this one, and ${nameOf(1, duel)} ${second}.`;
}

export const DUEL_VOICE: Voice<PoolDuel, DuelSaying> = {
  patience: [3, 1],
  favourite: 0.7,
  opening,
  callsOf,
  ending,
  cast,
  word,
  nameOf,
  setScene,
  account: (duel, remarks) => (duel.bout > 1 || duel.pool === 0 ? account(duel, remarks) : wordDrafts(duel)),
};

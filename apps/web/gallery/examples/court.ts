import type { Examples } from '../Example.ts';
import { BRONZE_AGE, bronzeAge, endOfAge, ironAge, ledBy } from '../fixtures/ages.ts';
import { endTurn, openConquest } from '../fixtures/matches.ts';
import type { Played } from '../fixtures/Played.ts';
import { match } from '../scenes.tsx';
import { click, clickTile, found, see } from '../steps.ts';

function afterRound(played: Played<'conquest'>): Played<'conquest'> {
  return played.order(endTurn()).order(endTurn());
}

/** A side's card is named after its player, whose name the audit changes. */
async function openFirstCard(): Promise<void> {
  (await found('a side’s card', () => document.querySelector<HTMLElement>('header button'))).click();
}

export const COURT: Examples = {
  Glory: () => match(bronzeAge(), 0, {}, click('Glory'), see('as they stand')),
  Arts: () => match(bronzeAge(), 0, {}, click('Arts'), click('Riding'), see('behind in glory')),
  'Decree: an art': () => match(bronzeAge(), 0, {}, click('Decree'), see('Learn ')),
  'Decree: a unit': () => match(ledBy('aztecs'), 0, {}, click('Decree'), see('Give up the')),
  'Decrees, for a spectator': () => match(ironAge(), 'spectator', {}, click('Decrees'), see('Spent')),
  'Units compared': () => match(bronzeAge(), 0, {}, clickTile('c3'), click('Compare'), see('in your pay')),
  'A garrison': () => {
    const garrisoned = bronzeAge({ blue: { ...BRONZE_AGE.blue, units: [['hoplite', 'c3']] } });
    return match(garrisoned, 0, {}, clickTile('c3'), see('Recruit in'));
  },
  'A realm': () => match(ironAge(), 0, {}, openFirstCard, see('Gold each turn')),
  'A new age': () => match(afterRound(bronzeAge({ round: endOfAge(2) })), 0, {}, see('The Dragon wakes!')),
  'Last round': () => match(ironAge({ round: endOfAge(3) }), 0, {}, see('Last chance for')),
  Reckoning: () => match(afterRound(ironAge({ round: endOfAge(3) })), 0, {}, see('You learned')),
  'A hero’s gifts': () => match(openConquest(), 0, {}, click('Gifts'), see('Level 1')),
};

import { expect, test } from 'vitest';
import { describePeril, perilsOf } from '../../src/games/conquest/advice/index.ts';
import { worstOutlook } from '../../src/games/conquest/advice/outlook.ts';
import { playOrder } from '../../src/games/conquest/index.ts';
import { FairDice, NO_DICE, oneOf } from '../../src/index.ts';
import { conquestFrom, RULES } from './conquestFrom.ts';
import { randomSkirmish, searchTurn } from './search.ts';

const GOAL = 150;
const { city, shrine, fallenHero } = RULES.glory;

function warnings(match) {
  const view = match.view('blue');
  return perilsOf(view, 'blue').map((peril) => describePeril(peril, view, 'blue', 'blue'));
}

const redAt = (glory, drawing, { red, ...rest } = {}) =>
  conquestFrom(drawing, { gloryGoal: GOAL, red: { glory, ...red }, ...rest });

test.each([
  ['income', 'city . . shrine', city + shrine],
  ['a capture', 'City+w . . Shrine+w', city + shrine],
  ['killing the hero', 'w . H:5', fallenHero],
  ['the hero, back from the dead', 'cap . . H:5', fallenHero, { heroReturns: 1 }],
  ['two blows of a Thief', 'h W:5 . . . W:5', 4, { faction: 'aztecs', hero: 'thief' }],
  ['one kill a blow', 'W:5 w W:5', RULES.factions.aztecs.gloryPerMilitaryKill, { faction: 'aztecs' }],
  ['a lair', 'h . . ogre', RULES.lairs.ogre.glory],
])('a rival who can reach the goal by %s is warned of, and one a point short is not', (_, map, gain, red) => {
  expect(warnings(redAt(GOAL - gain, map, { red }))).toContain(
    `Red may win before your next turn: ${GOAL - gain} of 150 glory, with up to ${gain} to come.`,
  );
  expect(warnings(redAt(GOAL - gain - 1, map, { red })).join()).not.toContain('may win');
});

test('a healthy hero, and a lead that the rival cannot pass, are no cause for alarm', () => {
  expect(warnings(redAt(GOAL - 1, 'w . H'))).toEqual([]);
  expect(warnings(redAt(GOAL, 'shrine', { blue: { glory: GOAL + shrine } }))).toEqual([]);
});

test('fog may hide cities and shrines, as many as there is room for', () => {
  const hidden = (glory) => {
    const match = redAt(glory, 'K . . . . . . gremlin . .', { fog: true, red: { heroReturns: 9 } });
    const { cities } = match.state;
    match.state = { ...match.state, cities: { ...cities, d1: { owner: 'red', name: 'Unseen' } } };
    return warnings(match);
  };
  const most = 3 * city + shrine;
  expect(hidden(GOAL - most)).toEqual([
    `Red may win before your next turn: ${GOAL - most} of 150 glory, with up to ${most} to come under fog.`,
  ]);
  expect(hidden(GOAL - most - 1)).toEqual([]);
});

test('a win that takes a far greater income than the rival has shown is told as remote', () => {
  const [row, late] = [
    'K . . . . . . . . . . . . . . . .',
    { fog: true, round: 28, red: { heroReturns: 99 } },
  ];
  const hidden = (glory) => warnings(redAt(glory, Array(7).fill(row).join('\n'), late));
  expect(hidden(140)).toEqual([expect.stringContaining('Red may win before your next turn: 140 of 150')]);
  expect(hidden(130)).toEqual([
    'Red could win before your next turn only if the fog hides far more than 130 glory suggests.',
  ]);
});

test('whoever plays second is warned a turn early, and again when ending the turn would lose', () => {
  const match = redAt(GOAL - shrine, 'shrine . K', { starter: 'red' });
  expect(warnings(match)[0]).toContain('Red may win when your next turn ends');
  match.endRound();
  expect(warnings(match)).toEqual(['Red may win when this turn ends: 150 of 150 glory.']);
});

test('a hero in a lair puts the glory for its fall at stake', () => {
  const match = redAt(GOAL - fallenHero, 'H ogre', { starter: 'red' });
  expect(warnings(match)).toEqual([]);
  match.fight('a1', 'b1');
  expect(warnings(match)[0]).toContain('Red may win when this turn ends');
});

test('in the last round any lead wins', () => {
  const last = (glory) => warnings(redAt(40, 'shrine', { round: RULES.lastRound, blue: { glory } }));
  expect(last(41)).toEqual([
    `Red may win before your next turn: round ${RULES.lastRound} is the last, at 40 glory to 41, with up to ${shrine} to come.`,
  ]);
  expect(last(40 + shrine)).toEqual([]);
});

test('an occupied capital or city says when it falls', () => {
  expect(warnings(conquestFrom('Cap+w . . City+w', { blue: { siege: RULES.siegeTurns - 1 } }))).toEqual([
    'Your capital is occupied. Unless it is freed, it falls when Red’s next turn begins.',
    'You lose Town if still occupied when Red’s next turn begins.',
  ]);
});

test('no series of real orders gains more glory than the warning allows for', () => {
  for (let seed = 0; seed < 16; seed++) {
    const dice = new FairDice(`glory ${seed}`);
    const hero = oneOf(dice, ['thief', 'sorceress', 'paladin', 'warrior']);
    const state = randomSkirmish(dice, { red: { hero, faction: 'aztecs' } });
    const best = searchTurn(playOrder(state, { type: 'endTurn' }, NO_DICE).state).glory;
    expect(worstOutlook(state, 'blue').most).toBeGreaterThanOrEqual(best);
  }
});

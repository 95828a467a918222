import { expect, test } from 'vitest';
import { describeDecree } from '../../../src/games/conquest/arts/index.ts';
import { incomeOf } from '../../../src/games/conquest/economy/index.ts';
import { ARTS } from '../../../src/games/conquest/index.ts';
import { blowIn, SECOND, STONE_ENDS, secondFrom } from './secondFrom.ts';

const { decrees, arts } = SECOND;
const ofAge = (age) => ARTS.find((art) => arts[art].age === age);
const ruling = (faction, drawing, settings) =>
  secondFrom(drawing, { blue: { faction, gold: 200 }, ...settings });

test('a decree is given once an age, and one that was not given is not saved up', () => {
  const match = ruling('barbarians', 'W', { round: STONE_ENDS - 1 });
  expect([match.decree(), match.decree()]).toEqual([['Blue decrees Horde.'], 'decreeGiven']);
  match.endRound();
  expect(match.decree()).toBe('decreeGiven');
  match.endRound();
  expect([match.decree(), match.decree()]).toEqual([['Blue decrees Horde.'], 'decreeGiven']);
});

test('the Horde moves every unit one step further, for that turn only', () => {
  const match = ruling('barbarians', 'W . . . .');
  match.decree();
  expect(match.move('a1', 'c1')).toHaveLength(1);
  match.endRound();
  expect(match.move('c1', 'e1')).toBe('tooFar');
});

test('a Sacrifice gives up a unit that is not the hero, for no glory, and the others strike harder', () => {
  const match = ruling('aztecs', 'W k:99 W H');
  expect([{}, { unit: 'b3' }, { unit: 'r1' }].map(match.decree)).toEqual([
    'wrongOffering',
    'heroStays',
    'noSuchUnit',
  ]);
  expect(match.decree({ unit: 'b2' })).toEqual(['Blue decrees Sacrifice.', 'Blue’s Warrior is sacrificed.']);
  match.act('a1', 'b1');
  const { factor } = decrees.aztecs.perks.find(({ type }) => type === 'force');
  expect(99 - match.unit('b1').hp).toBeCloseTo(blowIn('W k:99') * factor);
  expect([match.kinds('c1'), match.side('red').glory]).toEqual([[], 0]);
});

test('the Oracle teaches an extra art for a share of its price, even one of the next age', () => {
  const match = ruling('greeks', 'Cap');
  match.learn(ofAge(1));
  const { gold } = match.side('blue');
  expect([{}, { art: ofAge(1) }, { art: ofAge(3) }].map(match.decree)).toEqual([
    'wrongOffering',
    'artKnown',
    'artTooSoon',
  ]);
  match.decree({ art: ofAge(2) });
  expect(match.side('blue')).toMatchObject({
    arts: [ofAge(1), ofAge(2)],
    gold: gold - Math.round(arts[ofAge(2)].cost * decrees.greeks.deed.share),
  });
});

test('after a Levy, recruits take orders at once', () => {
  const match = ruling('romans', 'Cap . . City . w');
  match.recruit('a1', 'warrior');
  match.decree();
  match.recruit('d1', 'warrior');
  expect(match.move('a1', 'b1')).toBe('unitDone');
  expect([...match.move('d1', 'e1'), ...match.act('e1', 'f1')]).toHaveLength(2);
});

test('a Harvest makes the improved tiles pay again, and needs some that pay', () => {
  const match = ruling('sumerians', 'n+farm Cap farm');
  const { land } = incomeOf(match.state, 'blue').gold;
  match.decree();
  expect(match.side('blue').gold).toBe(200 + land * decrees.sumerians.deed.times);
  expect(ruling('sumerians', 'Cap farm+w').decree()).toBe('nothingToHarvest');
});

test('a decree’s text has its deed, then what lasts for the turn', () => {
  expect(
    describeDecree({
      deed: { type: 'sacrifice' },
      perks: [{ type: 'levy' }, { type: 'thrift', share: 0.1 }],
    }),
  ).toBe('Give up a unit. This turn, your new recruits take orders at once, and soldiers cost 10% less.');
});

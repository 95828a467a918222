import { expect, test } from 'vitest';
import { HERO_KINDS } from '../../../src/battle/index.ts';
import { giftsOnOffer, legalOrders } from '../../../src/games/conquest/orders/index.ts';
import { advance, deadlineOf, openMatch, SECOND as SECOND_MS, viewOf } from '../../../src/index.ts';
import { blowIn, rollOf, SECOND, STONE_ENDS, secondFrom, withChanges } from './secondFrom.ts';

const { fight, forays, lairs } = SECOND;
const reply = (match, ...roll) => match.play({ type: 'endRound' }, ...roll);
const withdraw = (match) => match.play({ type: 'withdraw' });

/** Blue's Warrior has rolled sixes in the lair at b1. */
function inLair(drawing, settings) {
  const match = secondFrom(drawing, settings);
  match.fight('a1', 'b1', ...rollOf(6));
  return match;
}

test('the dice are rolled first, and other orders wait', () => {
  const match = secondFrom('H ogre W .');
  expect([match.spend(6, 'attack'), reply(match), withdraw(match)]).toEqual(Array(3).fill('noFight'));
  expect(match.fight('a1', 'b1', ...rollOf(1, 6))).toEqual([
    'Ada challenges Mog the Ogre.',
    `Fight round 1 · the dice show ${rollOf(1, 6).join(', ')}.`,
  ]);
  expect([
    match.move('c1', 'd1'),
    match.endTurn(),
    match.battle('attack'),
    match.play({ type: 'proceed' }),
  ]).toEqual(Array(4).fill('fightGoesOn'));
  expect([match.spend(3, 'guard'), match.spend(1, 'attack'), match.spend(1, 'bash')]).toEqual([
    'noSuchDie',
    'wrongFace',
    'noSuchAction',
  ]);
});

test('a foray lasts only so many rounds, and spends the hero’s turn', () => {
  const match = inLair('H:999 ogre');
  for (let round = 1; round < fight.rounds; round++) reply(match, ...rollOf(6));
  expect(reply(match).at(-1)).toBe('Ada leaves the lair.');
  expect([match.state.foray, match.fight('a1', 'b1')]).toEqual([undefined, 'unitDone']);
});

test('a hero may withdraw only after a reply, before it spends a die', () => {
  const match = inLair('H ogre');
  expect(withdraw(match)).toBe('midRound');
  reply(match, ...rollOf(6));
  match.spend(6, 'guard');
  expect(withdraw(match)).toBe('midRound');
  match.undo();
  expect(withdraw(match)).toEqual(['Ada leaves the lair.']);
});

test('both keep their wounds and the monster its place in its pattern, for either hero', () => {
  const match = inLair('H ogre h');
  match.spend(6, 'attack');
  reply(match, ...rollOf(6));
  const { hero, foes } = match.state.foray.fight;
  withdraw(match);
  expect([hero.hp < hero.maxHP, foes[0].hp < foes[0].maxHP, foes[0].step]).toEqual([true, true, 1]);
  expect(match.unit('a1').hp).toBe(hero.hp);
  match.endTurn();
  match.fight('c1', 'b1', ...rollOf(6));
  expect(match.state.foray.fight.foes).toMatchObject([
    { name: 'Mog', hp: foes[0].hp, maxHP: foes[0].maxHP, step: 1 },
  ]);
});

test('a kill gives the shrine, the spoils at the age’s worth, and a level', () => {
  const match = inLair('H ogre:1', { round: STONE_ENDS + 1, blue: { gold: 0 } });
  match.spend(6, 'attack');
  expect(match.state).toMatchObject({ shrines: { b1: 'blue' }, stacks: { b1: ['b1'] }, foray: undefined });
  expect(match.side('blue')).toMatchObject({
    gold: lairs.ogre.gold,
    renown: { monsters: lairs.ogre.glory * SECOND.ages.list[1].worth },
    level: 1,
  });
});

test('a hero who falls gives the enemy glory, and comes back with its gifts', () => {
  const gifts = [forays.gifts.warrior[0][0].technique];
  const match = inLair('H:1 ogre Cap', { blue: { level: 1, gifts } });
  reply(match);
  expect([match.kinds('a1'), match.side('red').glory]).toEqual([[], SECOND.glory.fallenHero]);
  match.endRound(SECOND.heroReturn.wait);
  match.fight('c1', 'b1', ...rollOf(6));
  expect(match.state.foray.fight.hero.kit.techniques).toEqual(gifts);
});

test('undo takes back dice as far as the roll, and neither a reply nor a kill', () => {
  const match = secondFrom('. ogre \n H .');
  match.move('a2', 'a1');
  match.fight('a1', 'b1', ...rollOf(6));
  const rolled = match.state.foray;
  match.spend(6, 'attack');
  match.spend(6, 'guard');
  match.undo();
  match.undo();
  expect([match.state.foray, match.undo()]).toEqual([rolled, 'nothingToUndo']);
  reply(match, ...rollOf(6));
  const won = inLair('H ogre:1');
  won.spend(6, 'attack');
  expect([match.undo(), won.undo()]).toEqual(['nothingToUndo', 'nothingToUndo']);
});

test('a foray adds time, and a timeout guards with every die, withdraws and ends the turn', () => {
  const players = ['ann', 'bob'].map((name) => ({ guest: name, name }));
  const settings = { mode: 'conquest', rules: 2, options: { size: 11 }, listed: true, clock: 60 };
  const { match: opened } = openMatch(settings, 'ab'.repeat(32), players);
  const begun = { ...opened, game: secondFrom('H ogre h').state, deadline: 60 * SECOND_MS };
  const order = { type: 'fight', unit: 'b1', at: 'b1' };
  const { match } = advance(begun, players[0], { type: 'order', order, place: viewOf(begun, 0).place }, 0);
  expect(deadlineOf(match)).toBe((60 + fight.seconds) * SECOND_MS);

  const late = advance(match, players[0], { type: 'timeOut' }, deadlineOf(match));
  const spent = late.events.flatMap(({ blow }) => (blow?.type === 'spent' ? [blow.action] : []));
  expect(spent).toEqual(rollOf('guard'));
  expect(late.events.map(({ type }) => type)).toContain('withdrew');
  expect([late.match.game.foray, late.match.game.active]).toEqual([undefined, 'red']);
});

test.each(HERO_KINDS)('a %s chooses one gift a level, in order, until there are no more', (hero) => {
  const levels = forays.gifts[hero];
  const match = secondFrom('H', { blue: { hero, level: levels.length + 1 } });
  const grow = ({ technique }) => match.play({ type: 'grow', gift: technique });
  expect(grow(levels[1][0])).toBe('noSuchOffer');
  for (const [one, other] of levels) {
    expect(grow(other)).toEqual([`Ada masters ${forays.cards.techniques[other.technique].title}.`]);
    expect(grow(one)).toBe('noSuchOffer');
  }
  expect(giftsOnOffer(match.state, 'blue')).toEqual([]);
});

test('a gift waits until it is chosen, and then helps both on the map and in lairs', () => {
  const perk = { type: 'force', factor: 2, of: ['hero'] };
  withChanges({ forays: { gifts: { warrior: [[{ technique: 'sunder', perk }]] } } });
  expect(secondFrom('H').play({ type: 'grow', gift: 'sunder' })).toBe('noSuchOffer');
  const match = secondFrom('H k:99 \n ogre .', { blue: { level: 1 } });
  match.endRound();
  match.play({ type: 'grow', gift: 'sunder' });
  match.act('a1', 'b1');
  expect(match.chronicle.at(-1).amount).toBeCloseTo(2 * blowIn('H k:99'));
  match.undo();
  match.fight('a1', 'a2', ...rollOf(3));
  expect(legalOrders(match.state)).toContainEqual({ type: 'spend', die: 3, action: 'sunder' });
});

import { expect, test } from 'vitest';
import { Atlas } from '../../../src/games/conquest/map/index.ts';
import { gameOf } from '../../../src/index.ts';
import { BRONZE_ENDS, holding, onTrial, rollOf, SECOND, secondFrom } from './secondFrom.ts';

const foggy = (drawing, settings) => secondFrom(drawing, { fog: true, ...settings });
const FAR = '. . . . . . .';

test('wilds, arts, decrees, gifts, renown and trial scores show through fog, and gold does not', () => {
  const gift = SECOND.forays.gifts.warrior[0][0].technique;
  const red = { faction: 'barbarians', gold: 99, level: 1 };
  const match = foggy(`W ${FAR} w raider:1 dragon`, { ...onTrial('hunt'), active: 'red', red });
  match.learn('medicine');
  match.decree();
  match.play({ type: 'grow', gift });
  match.act('i1', 'j1');
  expect(match.seenBy('blue').map(({ type }) => type)).toEqual(['learned', 'decreed', 'grew', 'wildSlain']);
  const { sides, wilds, trials, units } = match.view('blue');
  expect([wilds, trials, Object.keys(units)]).toEqual([
    match.state.wilds,
    { 1: [{ kind: 'hunt', blue: 0, red: 1 }] },
    ['b1'],
  ]);
  expect(sides.red).toMatchObject({
    arts: ['medicine'],
    decree: 'force',
    gifts: [gift],
    renown: match.side('red').renown,
    gold: 0,
  });
});

test('what a wild does to an unseen enemy, or to its gold, goes unseen', () => {
  const match = foggy(`W ${FAR} cap raider . . k:1 dragon`, { active: 'red' });
  match.act('m1');
  match.endTurn();
  expect(match.seen('red')).toEqual(['plundered', 'breathed', 'mauled', 'killed', 'turnBegan']);
  expect(match.seen('blue')).toEqual(['breathed', 'turnBegan', 'earned']);
});

test('all know that the Dragon has devoured the centre’s monster', () => {
  const row = `. ${FAR} .`;
  const match = foggy([`W ${FAR} .`, row, row, row, '. . . . ogre . . . .', row, row, row, row].join('\n'), {
    round: BRONZE_ENDS,
  });
  match.endRound();
  expect([match.view('blue').lairs, Object.keys(match.view('blue').wilds)]).toEqual([{}, ['e5']]);
});

test.each([
  ['W ogre h', true],
  ['W . . ogre h', false],
])('the foray in %s is watched: %s', (drawing, watched) => {
  const match = foggy(drawing, { active: 'red' });
  const before = match.view('blue');
  match.fight(match.state.units.r1.at, Object.keys(match.state.lairs)[0], ...rollOf(6));
  match.spend(6, 'attack');
  match.undo();
  expect([match.view('blue').foray !== undefined, match.seenBy('blue').length > 0]).toEqual([
    watched,
    watched,
  ]);
  if (!watched) expect(match.view('blue')).toEqual(before);
});

test('a Catapult’s shot gives it away, though it stays out of sight', () => {
  const match = foggy('W . . catapult', { active: 'red' });
  match.act('d1', 'a1');
  expect([match.seenBy('blue')[0].unit.at, Object.keys(match.view('blue').stacks)]).toEqual(['d1', ['a1']]);
});

test('a longer stride sees further, and so cannot be taken back', () => {
  const match = foggy('A . . w', { blue: { faction: 'barbarians' } });
  match.decree();
  expect([Object.keys(match.view('blue').stacks), match.undo()]).toEqual([['a1', 'd1'], 'nothingToUndo']);
  match.endTurn();
  expect(Object.keys(match.view('blue').stacks)).toEqual(['a1']);
});

test.each(['Rider', 'Catapult', 'Cart', 'H', 'Reaver'])(
  'no order of a %s is answered by what the fog hides',
  (unit) => {
    const blue = holding({ type: 'stride' });
    const answersIn = (hidden) => {
      const tiles = [unit, ...Array(8).fill('.')];
      const open = foggy(tiles.join(' '), { blue });
      const edge = tiles.findLastIndex(
        (_, x) => foggy(tiles.with(x, 'w').with(0, unit).join(' '), { blue }).view('blue').units.r1,
      );
      return Atlas.of(open.state).tiles.flatMap((at) =>
        ['move', 'act', 'skill', 'toil'].map((type) => {
          const answer = foggy(tiles.fill(hidden, edge + 1).join(' '), { blue })[type]('a1', at);
          return Array.isArray(answer) || answer;
        }),
      );
    };
    expect(answersIn('w')).toEqual(answersIn('.'));
  },
);

test.each([false, true])('standing orders are shown to nobody but their side (fog: %s)', (fog) => {
  const match = secondFrom(`W ${FAR} . . . w`, { fog });
  match.play({ type: 'assign', unit: 'b1', duty: { type: 'march', to: 'g1' } });
  match.endRound();
  const spectator = gameOf({ mode: 'conquest', rules: 2 }).view(match.state, 'spectator');
  expect(match.view('blue').duties).toEqual({ b1: { type: 'march', to: 'g1' } });
  expect(JSON.stringify([match.view('red'), spectator, match.chronicle])).not.toMatch(
    /march|g1|duties|standing/,
  );
});

import { FairDice, gameOf, isTableEvent, oneOf } from '@lairlands/core';
import { rulesOf, SIDES } from '@lairlands/core/conquest';
import { perilsOf, threatsTo } from '@lairlands/core/conquest/advice';
import { keyMoments, narrate, tallyOf } from '@lairlands/core/conquest/chronicle';
import { checkDice, replayOf } from '@lairlands/core/replay';
import { expect, test } from 'vitest';
import { livelyOrder } from '../../core/test/conquest/livelyOrder.ts';
import { goldenMatches } from '../../core/test/golden/replayGolden.ts';
import { playedFile } from '../../core/test/replay/playedFile.ts';
import { readMatchFile } from '../src/index.ts';
import { step, times, withSteps } from './paddedFiles.ts';

const rules = rulesOf({ rules: 2 });
const game = gameOf({ mode: 'conquest', rules: 2 });
const TOLD = ['diced', 'learned', 'decreed', 'trialJudged', 'wildCame', 'wildMoved', 'mauled', 'undone'];

/** The first seeded match that tells of most that is new. */
function eventfulFile(options) {
  for (let seed = 16; seed < 32; seed++) {
    const dice = new FairDice(`file ${seed}`);
    const choose = (view) => (view.foray || dice.chance(0.85) ? livelyOrder(view, dice) : game.pass(view));
    const played = playedFile('conquest', { rules: 2, options, seed: seed.toString(16), choose });
    const told = played.steps.flatMap(({ events }) => events.map(({ type }) => type));
    if (TOLD.every((type) => told.includes(type))) return played;
  }
  throw new Error('No match told of it all.');
}

const file = eventfulFile({ size: 11, fog: true });
const first = playedFile('conquest', { options: { size: 11 } });
const last = replayOf(file, 'spectator').moments.at(-2).view.game;

test('a match of the second edition opens, and its dice are found fair', () => {
  const read = readMatchFile(JSON.stringify(file));
  expect(read.message).toBeUndefined();
  expect(checkDice(read.file).verdict).toBe('fair');
});

test('every file that the first release wrote opens', () => {
  const refused = goldenMatches(1).filter(([, golden]) => !readMatchFile(JSON.stringify(golden)).ok);
  expect(refused.map(([name]) => name)).toEqual([]);
});

const ofBlue = (change) => ({ sides: { blue: change } });
const dragon = { kind: 'dragon', hp: 1, to: 'a1', wounds: { blue: 0, red: 0 } };

test.each([
  ['sides.blue.arts.0', file, ofBlue({ arts: ['toString'] })],
  ['sides.blue.arts', file, ofBlue({ arts: ['walls', 'walls'] })],
  ['sides.blue.renown.trials', file, ofBlue({ renown: { trials: 1e9 } })],
  ['sides.blue.glory', file, ofBlue({ glory: 10_001 })],
  ['sides.blue.level', file, ofBlue({ level: 1e9 })],
  ['wilds.a1.kind', file, { wilds: { a1: { ...dragon, kind: 'hydra' } } }],
  ['wilds.a1.wounds', file, { wilds: { a1: { ...dragon, wounds: undefined } } }],
  ['trials.1', file, { trials: { 1: times(50, () => ({ kind: 'hunt', blue: 0, red: 0 })) } }],
  ['standing.blue.b1.type', file, { standing: { blue: { b1: { type: 'sleep' } } } }],
  ['fog.red.aliases', file, { fog: { red: { aliases: null } } }],
  ['terrain', file, { terrain: ['?'] }],
  ['gloryGoal', file, { gloryGoal: 1 }],
  ['sides.blue.arts', first, ofBlue({ arts: ['walls'] })],
  ['sides.blue.decree', first, ofBlue({ decree: 'force' })],
  ['wilds', first, { wilds: { a1: dragon } }],
])('a position with an impossible %s is refused by that name (%#)', (name, base, change) => {
  expect(readMatchFile(withSteps(base, [step({ game: change })])).message).toContain(`Its ${name} is`);
});

test('glory may pass a thousand, as it can when players feed each other kills', () => {
  const read = readMatchFile(withSteps(file, [step({ game: ofBlue({ glory: 1200 }) })]));
  expect(read.message).toBeUndefined();
});

const archers = times(400, (index) => ({
  id: `r${index + 500}`,
  side: 'red',
  kind: 'archer',
  at: 'a1',
  hp: 1,
}));
const rivalGift = rules.forays.gifts.sorceress[0][0].technique;

test.each([
  ['a unit in no stack', step({ game: { units: { r500: archers[0] } } })],
  ['a stack of nobody', step({ game: { stacks: { a1: ['r500'] } } })],
  [
    'a host that no land could pay',
    step({
      game: {
        units: Object.fromEntries(archers.map((unit) => [unit.id, unit])),
        stacks: { a1: [...(last.stacks.a1 ?? []), ...archers.map(({ id }) => id)] },
      },
    }),
  ],
  ['another map', step({ game: { terrain: ['.'] } })],
  ['another hero', step({ game: ofBlue({ hero: { kind: 'thief' }, gifts: null }) })],
  ['a capital that is no city', step({ game: ofBlue({ capital: 'z9' }) })],
  ['another hero’s gift', step({ game: ofBlue({ gifts: [rivalGift] }) })],
  ['word of such a gift', step({}, [{ type: 'grew', side: 'blue', gift: rivalGift }])],
  ['an age too many', step({}, [{ type: 'ageBegan', age: rules.ages.list.length + 1 }])],
  ['an unknown event', step({}, [{ type: 'constructor' }])],
])('a step with %s is refused', (_, madeUp) => {
  expect(readMatchFile(withSteps(file, [madeUp])).message).toContain(`Its steps.${file.steps.length - 1}`);
});

/** What a screen works out of the position after a step, and of the last, through any eyes. */
function show(opened, place) {
  for (const eyes of [0, 'spectator']) {
    const { moments, events } = replayOf(opened, eyes);
    const views = [place - opened.steps.length, -1].map((back) => moments.at(back).view.game);
    for (const view of views) {
      game.legalOrders(view);
      tallyOf(view);
      for (const side of SIDES) for (const advise of [threatsTo, perilsOf]) advise(view, side);
    }
    const told = events.filter((event) => !isTableEvent(event));
    keyMoments(told, 5);
    expect(told.map((event) => narrate(event, views[1])).join()).not.toMatch(/undefined|NaN|object/);
  }
}

test('a match with any one value changed is refused, or can be shown and checked', () => {
  const dice = new FairDice('fuzz');
  // The kind of step is drawn first, or moves would crowd out all else.
  const kindOf = (place) => file.steps[place].events[0]?.type;
  const places = [...file.steps.keys()].slice(2);
  const kinds = [...new Set(places.map(kindOf))].map((kind) =>
    places.filter((place) => kindOf(place) === kind),
  );
  const opened = times(Number(process.env.FILE_CHANGES ?? 40), () => {
    const place = oneOf(dice, oneOf(dice, kinds));
    const changed = structuredClone(file.steps[place]);
    let [holder, key] = [changed, oneOf(dice, ['patch', 'patch', 'events'])];
    while (typeof holder[key] === 'object' && Object.keys(holder[key] ?? {}).length > 0 && dice.chance(0.9))
      [holder, key] = [holder[key], oneOf(dice, Object.keys(holder[key]))];
    holder[key] = oneOf(dice, [null, 0, 1, 2, -1, 999, 1e300, 0.5, '', 'a1', 'b1', 'z9', 'toString', [], {}]);
    return [readMatchFile(JSON.stringify({ ...file, steps: file.steps.with(place, changed) })).file, place];
  }).filter(([each]) => each);
  expect(opened.length).toBeGreaterThan(2);
  for (const [each, place] of opened) show(each, place);
  for (const [each] of opened.slice(0, 3)) expect(checkDice(each).verdict).toMatch(/fair|wrongStep/);
});

import { FairDice, oneOf } from '@lairlands/core';
import {
  delveRulesOf,
  describeOffer,
  doorsOf,
  legalOrders,
  narratorOf,
  summaryOf,
} from '@lairlands/core/delve';
import { costOfEnding } from '@lairlands/core/fight';
import { replayOf } from '@lairlands/core/replay';
import { expect, test } from 'vitest';
import { longestDelve } from '../../core/test/replay/longestDelve.ts';
import { playedFile } from '../../core/test/replay/playedFile.ts';
import { readMatchFile } from '../src/index.ts';
import { step, times, withSteps } from './paddedFiles.ts';

const rules = delveRulesOf({});

/** At random, until the hero falls. The last step then changes a fight, and so can follow one that a test adds. */
function delveFile(hero, seed) {
  const dice = new FairDice(seed);
  const choose = (run) =>
    oneOf(
      dice,
      legalOrders(run).filter(({ type }) => type !== 'giveUp'),
    );
  return playedFile('delve', { options: { depth: 1 }, heroes: [hero], seed, choose });
}

const file = delveFile('warrior', '07');
const runs = replayOf(file, 'spectator').moments.map(({ view }) => view.game);
const { fight } = runs.at(-1).stage;

test.each(Object.keys(rules.fight.heroes))('Delves of the %s open', (hero) => {
  for (const seed of ['01', '02', '03'])
    expect(readMatchFile(JSON.stringify(delveFile(hero, seed))).message).toBeUndefined();
});

test('a Delve that stalls every fight to its last round, and uses every undo, opens', () => {
  const longest = longestDelve();
  const { result, visits } = replayOf(longest, 'spectator').moments.at(-1).view.game;
  const rounds = visits.flatMap(({ rounds }) => rounds || []);
  expect([result, Math.max(...rounds)]).toEqual(['won', rules.fight.lastRound]);
  expect(readMatchFile(JSON.stringify(longest, null, 4)).message).toBeUndefined();
});

const inFight = (change) => ({ game: { stage: { fight: change } } });

test.each([
  ['stage.fight.dice', inFight({ dice: times(40, () => 6) })],
  ['stage.fight.dice.0', inFight({ dice: [7] })],
  ['stage.fight.unrolled', inFight({ unrolled: 1e9 })],
  ['stage.fight.foes', inFight({ foes: times(9, () => fight.foes[0]) })],
  ['stage.fight.foes', inFight({ foes: [] })],
  ['stage.fight.spent', inFight({ foes: [fight.foes[0]], spent: [{ die: 1, action: 'attack', target: 1 }] })],
  ['stage.fight.hero.kit.relics', inFight({ hero: { kit: { relics: ['boneDie', 'boneDie'] } } })],
  ['stage.rolled.hero.kind', { game: { stage: { rolled: { hero: { kind: 'bard' } } } } }],
  ['depth', { game: { depth: 99 } }],
  ['game.map', { game: { visits: [] } }],
  ['game.turn', { game: { turn: 1 } }],
  ['turn', { game: { turn: 30_000 } }],
  ['options.daily.day', { options: { daily: { day: 'soon', hero: 'thief', commitment: 'ab' } } }],
])('a step that gives a Delve an impossible %s is refused by that name (%#)', (name, patch) => {
  expect(readMatchFile(withSteps(file, [step(patch)]))).toMatchObject({
    code: 'damaged',
    message: expect.stringContaining(`Its ${name} is`),
  });
});

test.each([{ type: 'relicWorked', relic: 'crown' }, { type: 'constructor' }, { type: 'rolled', round: 1 }])(
  'the event %j is refused',
  (event) => expect(readMatchFile(withSteps(file, [step({}, [event])])).code).toBe('damaged'),
);

function show(opened) {
  const { moments, events } = replayOf(opened, 'spectator');
  for (const { game: run } of moments.map(({ view }) => view)) {
    const { stage } = run;
    expect(summaryOf(run).score).toBeGreaterThanOrEqual(0);
    legalOrders(run);
    doorsOf(run);
    if (stage.type === 'fight') costOfEnding(rules.fight, stage.fight);
    else for (const offer of stage.offers ?? []) describeOffer(run, offer);
  }
  const tell = narratorOf(moments[0].view.game, false);
  for (const event of events) tell(event);
}

test('a Delve with any one value changed is refused, or can be shown', () => {
  const dice = new FairDice('fuzz');
  const opened = times(300, () => {
    const copy = structuredClone(file);
    let [holder, key] = [oneOf(dice, copy.steps), oneOf(dice, ['patch', 'patch', 'events'])];
    while (typeof holder[key] === 'object' && Object.keys(holder[key] ?? {}).length > 0 && dice.chance(0.9))
      [holder, key] = [holder[key], oneOf(dice, Object.keys(holder[key]))];
    holder[key] = oneOf(dice, [null, 0, 1, 2, 5, -1, 999, 1e300, 0.5, '', 'hero', 'toString', true, [], {}]);
    return readMatchFile(JSON.stringify(copy)).file;
  }).filter(Boolean);
  expect(opened.length).toBeGreaterThan(10);
  for (const each of opened) show(each);
});

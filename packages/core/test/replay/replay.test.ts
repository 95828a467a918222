import { describe, expect, test } from 'vitest';
import { battleOdds, positionOf, winChance } from '../../src/battle/index.ts';
import { commitmentTo } from '../../src/dice/FairDice.ts';
import { advance, diff } from '../../src/index.ts';
import { checkDice, endingOf, pastOf, replayOf, replayOfPast, reviewOf } from '../../src/replay/index.ts';
import { statesOf } from '../../src/replay/MatchFile.ts';
import { NONCES, playedFile, withSortedKeys } from './playedFile.ts';

const FILES = {
  hunt: playedFile('hunt'),
  duel: playedFile('duel'),
  conquest: playedFile('conquest', { options: { size: 11, fog: true } }),
};

describe.each(Object.entries(FILES))('the check of a %s', (_, file) => {
  const witnessed = { commitment: file.opening.commitment, nonces: { 0: NONCES[0] } };
  const verdictAfter = (change, known = witnessed) => {
    const forged = structuredClone(file);
    change(forged);
    return checkDice(forged, known).verdict;
  };

  test('passes, whatever the order of keys', () => {
    const chronicle = replayOf(file, 'spectator').events;
    expect(checkDice(withSortedKeys(file), { ...witnessed, chronicle })).toMatchObject({
      verdict: 'fair',
      events: chronicle.length,
    });
    expect(checkDice(file, { chronicle: chronicle.slice(1) }).verdict).toBe('wrongRecord');
  });

  test('fails when one amount is changed', () => {
    const raise = ({ steps }) =>
      steps.flatMap(({ events }) => events).findLast((event) => 'amount' in event || 'gold' in event);
    expect(
      verdictAfter((forged) => Object.assign(raise(forged), { amount: 1 + (raise(forged).amount ?? 0) })),
    ).toBe('wrongStep');
  });

  test('fails when the seed is changed, even with a commitment to suit', () => {
    const seed = 'ff'.repeat(32);
    const reseal = ({ opening }) => Object.assign(opening, { seed, commitment: commitmentTo(seed) });
    expect([
      verdictAfter(({ opening }) => Object.assign(opening, { seed })),
      verdictAfter(reseal),
      verdictAfter(reseal, {}),
    ]).toEqual(['wrongSeed', 'wrongSeed', 'wrongStep']);
  });

  test('fails when a nonce is changed, for whoever chose it and for anyone else', () => {
    const swap = (forged) =>
      Object.assign(forged, JSON.parse(JSON.stringify(forged).replaceAll(NONCES[0], 'cc'.repeat(8))));
    expect([verdictAfter(swap), verdictAfter(swap, {})]).toEqual(['wrongNonce', 'wrongStep']);
  });

  test('fails under a version of the rules that never existed', () => {
    const under = (rules) => verdictAfter(({ opening }) => Object.assign(opening, { rules }));
    expect([0, -1, 1.5].map(under)).toEqual(['wrongRecord', 'wrongRecord', 'wrongRecord']);
  });

  test.each([{ type: 'Order' }, { type: 'order' }])(
    'fails on a command that the rules do not know (%#)',
    (command) => {
      expect(verdictAfter(({ steps }) => Object.assign(steps.at(-1), { command }))).toBe('wrongStep');
    },
  );

  const rename = (forged) =>
    Object.assign(forged, JSON.parse(JSON.stringify(forged).replaceAll('"name":"ann"', '"name":"eve"')));
  /** Ends the match after its first order, as the rules allow. */
  const cutShort = (forged) => {
    forged.steps.length = file.opening.players.length + 2;
    const match = statesOf(forged).at(-1);
    const command = { type: match.players.length > 1 ? 'resign' : 'timeOut' };
    const ended = advance(match, { guest: 'seat0', name: 'ann' }, command, 1e12);
    forged.steps.push({ at: 1e12, seat: 0, command, events: ended.events, patch: diff(match, ended.match) });
  };

  test.each([
    ['another name', rename],
    ['a made-up end', cutShort],
  ])('finds %s only by the server’s copy or the end that was seen', (_, forge) => {
    const ending = endingOf(replayOf(file, 0).moments.at(-1).view);
    expect([{}, { copy: file }, { ending }].map((known) => verdictAfter(forge, known))).toEqual([
      'fair',
      'wrongCopy',
      'wrongEnding',
    ]);
    expect(checkDice(withSortedKeys(file), { copy: file, ending }).verdict).toBe('fair');
  });

  test('checks only the seed and nonces under other rules, and does not guess at a replay', () => {
    const old = {
      ...file,
      opening: { ...file.opening, rules: 99 },
      steps: file.steps.map((step) => ({ ...step, command: { type: 'forgotten' } })),
    };
    expect([checkDice(old, witnessed), checkDice(old, { commitment: 'other' }).verdict]).toEqual([
      { verdict: 'otherRules', rules: 99 },
      'wrongSeed',
    ]);
    expect(() => replayOf(old, 'spectator')).toThrow(/ruleset 99/);
  });
});

test('a monster that the dice did not pick fails the check, though no event names it', () => {
  const forged = structuredClone(FILES.hunt);
  forged.steps[1].patch.game.monster.hp++;
  expect(checkDice(forged)).toEqual({ verdict: 'wrongStep', step: 1 });
});

test('a server cannot slip in a nonce of its own, drop the player’s, or hide behind other rules', () => {
  const { opening, steps } = FILES.hunt;
  const withPlayers = (change) => ({
    opening,
    steps: steps.map((step) =>
      step.patch.players ? { ...step, patch: { ...step.patch, players: change(step.patch.players) } } : step,
    ),
  });
  const ghost = withPlayers((players) => [...players, { guest: 'seat1', name: 'Ghost', nonce: '01' }]);
  const asBot = withPlayers(([player]) => [{ ...player, bot: 'knight', nonce: undefined }]);
  expect([checkDice(ghost).verdict, checkDice(asBot, { nonces: { 0: NONCES[0] } }).verdict]).toEqual([
    'wrongNonce',
    'wrongNonce',
  ]);
  expect(checkDice({ opening: { ...opening, rules: 77 }, steps }, { rules: opening.rules }).verdict).toBe(
    'wrongRecord',
  );
});

test('a wasted turn costs the difference between the two choices', () => {
  const file = playedFile('hunt', {
    heroes: ['sorceress'],
    choose: ({ round }) => ({ type: round > 1 ? 'attack' : 'skill' }),
  });
  const position = positionOf(file.steps[1].patch.game);
  // At full health a heal changes nothing but the turns left.
  const cost = winChance(position) - winChance({ ...position, turnsLeft: position.turnsLeft - 1 });
  expect([cost > 1e-4, reviewOf(file, 0).choices[0]]).toMatchObject([
    true,
    { best: 'attack', cost: expect.closeTo(cost, 8) },
  ]);
});

test('resigning costs the chance that was left, and the dice take no blame for it', () => {
  const steps = [
    ...FILES.duel.steps.slice(0, 3),
    {
      seat: 1,
      command: { type: 'resign' },
      events: [],
      patch: { outcome: { winner: 0, reason: 'resigned' } },
    },
  ];
  const { start, cost, luck } = reviewOf({ ...FILES.duel, steps }, 1);
  expect([cost, luck]).toEqual([start, 0]);
});

test('under fog a moment can be seen through either side’s eyes, or with nothing hidden', () => {
  const replays = [0, 1, 'spectator'].map((eyes) => replayOf(FILES.conquest, eyes));
  const sidesIn = ({ moments }) =>
    [...new Set(Object.values(moments[0].view.game.units).map(({ side }) => side))].sort();
  expect(replays.map(sidesIn)).toEqual([['blue'], ['red'], ['blue', 'red']]);
  expect(new Set(replays.map(({ moments }) => moments.length)).size).toBe(1);
  expect(replays[0].events.length).toBeLessThan(replays[2].events.length);
});

test('the past of a live match is what its replay will show', () => {
  const steps = FILES.duel.steps.slice(0, 8);
  expect(replayOfPast(JSON.parse(JSON.stringify(pastOf({ ...FILES.duel, steps }))))).toEqual(
    replayOf({ ...FILES.duel, steps }, 'spectator'),
  );
});

test('best play costs nothing, so the dice account for all', () => {
  const file = playedFile('hunt', { choose: (battle) => ({ type: battleOdds(positionOf(battle)).best }) });
  const { start, cost, luck, choices } = reviewOf(file, 0);
  expect([cost, start + luck]).toEqual([
    0,
    expect.closeTo(file.steps.at(-1).patch.outcome.winner === 0 ? 1 : 0, 9),
  ]);
  expect(choices.map(({ moment }) => moment)).toEqual([...choices.keys()]);
});

test('fleeing costs the whole chance that was left', () => {
  const file = playedFile('hunt', {
    heroes: ['sorceress'],
    choose: ({ round }) => ({ type: round > 1 ? 'flee' : 'skill' }),
  });
  const [before, fled] = reviewOf(file, 0).choices.slice(-2);
  expect(fled).toMatchObject({ choice: 'flee', cost: before.chance, chance: 0 });
});

test('in a Duel one side’s cost is the other’s gift, and the luck of one is the other’s misfortune', () => {
  const [one, other] = [reviewOf(FILES.duel, 0), reviewOf(FILES.duel, 1)];
  expect(one.cost).toBeGreaterThan(0);
  expect([other.gifts, other.luck, other.start]).toEqual([
    one.cost,
    expect.closeTo(-one.luck, 9),
    1 - one.start,
  ]);
});

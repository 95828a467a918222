import { type MatchLog, pastOf, replayOf, replayOfPast } from '@lairlands/core/replay';
import { fail } from '@lairlands/protocol';
import { outlookOf, showOfReplay } from '@lairlands/show';
import { expect, test, vi } from 'vitest';
import { conquest, endTurn, midDuel, plainly } from '../gallery/fixtures/matches.ts';
import { PlayedTable } from '../gallery/fixtures/PlayedTable.ts';
import { localRecords } from '../src/api/matchRecords.ts';
import { MatchSession } from '../src/match/session/MatchSession.ts';
import { describeGuess } from '../src/match/show/guesses.ts';
import { onScreen } from '../src/match/show/onScreen.ts';
import { rivalsOf } from '../src/match/show/rivalsOf.ts';
import { showFeed } from '../src/match/show/ShowFeed.ts';
import { nextToSay } from '../src/match/show/useSpoken.ts';
import { DUEL_UI } from '../src/modes/duel/duelUi.ts';
import { settle, TestHost } from './fixtures.ts';

/** A spectator of a Duel in its second bout, whose server tells the show of each step at once. */
function watching() {
  const played = midDuel();
  const host = new TestHost();
  const table = new PlayedTable(played, 'spectator', {});
  const past = vi.fn(async () => ({ ok: true as const, ...pastOf(played.log as MatchLog) }));
  const session = new MatchSession(table, DUEL_UI, { ...localRecords(), past }, host).ofAnyMode();
  const feed = session.partsOf(showFeed);
  const served = () => showOfReplay(replayOfPast(pastOf(played.log as MatchLog)));
  const tell = () => feed.take({ ...served(), match: played.code, guesses: [0, 0] });
  const told = () => session.playback.store.getState().viewerState.chronicle.length;
  tell();
  return {
    player: session.player,
    feed,
    table,
    host,
    past,
    served,
    told,
    shown: () =>
      onScreen(feed.store.getState(), {
        ...session.loader.store.getState(),
        at: session.player.store.getState().at,
        told: told(),
      }),
    play(orders: number) {
      for (let order = 0; order < orders; order++) played.order(plainly(played.match.game));
      tell();
    },
  };
}

test('the desk tells nothing of takes that are still playing out', () => {
  const { play, shown, served, host } = watching();
  const before = shown();
  play(3);
  expect(served().outlook).not.toEqual(before.outlook);
  expect(shown()).toEqual(before);
  host.runOut();
  expect(shown()).toMatchObject(served());
});

test('a paused show stands still while the match goes on, and catches up by itself', async () => {
  const { play, player, shown, served, host, told, table, past } = watching();
  const before = shown();
  const pausing = player.pause();
  play(2);
  await pausing;
  host.runOut();
  expect(shown()).toEqual(before);

  play(4);
  player.setRunning(true);
  const passed = new Set<number>();
  while (player.store.getState().at !== undefined) {
    passed.add(told());
    if (host.tick() === undefined) await settle();
  }
  expect(past).toHaveBeenCalledTimes(2);
  expect(Math.max(...passed)).toBe(table.state.chronicle.length);
  expect(shown()).toMatchObject(served());
});

test('a point of the curve leads to its turn, and the way forward stays', async () => {
  const { feed, player, shown, served, told } = watching();
  const { curve } = served();
  feed.goTo(curve[4].told);
  await settle();
  expect(shown()).toMatchObject({ point: 4, curve, outlook: { chance: curve[4].chance } });
  expect(shown().remarks.filter((remark) => remark.told > told())).toEqual([]);
  await player.stepTurn(-1);
  expect(told()).toBe(curve[3].told);
  await player.stepTurn(1);
  expect(told()).toBe(curve[4].told);
});

test('a pause whose past does not come says so, and stays live', async () => {
  const { player, past, host, play, told, table } = watching();
  past.mockResolvedValueOnce(fail('unreachable'));
  await player.pause();
  play(1);
  host.runOut();
  expect(host.notices).toEqual([fail('unreachable').message]);
  expect(told()).toBe(table.state.chronicle.length);
});

test('a replay through one side’s eyes has the chance of the whole position', () => {
  const { log } = conquest({ fog: true }).play(endTurn, ({ game }) => game?.round === 3);
  const [whole, own] = [replayOf(log, 'spectator'), replayOf(log, 0)];
  const fed = { whole: { replay: whole, show: showOfReplay(whole) }, outlooks: [], seen: Infinity };
  const shown = onScreen(fed, { replay: own, eyes: 0, at: 3, told: own.moments[3].told });
  expect(shown).toMatchObject({ point: 3, outlook: outlookOf(whole.moments[3].view) });
});

test('the weightiest of the news is said, and after a jump only the last', () => {
  const [old, big, small, far] = [
    { told: 1, round: 1, weight: 2 },
    { told: 2, round: 1, weight: 3 },
    { told: 3, round: 2, weight: 1 },
    { told: 9, round: 5, weight: 1 },
  ];
  expect(nextToSay([old, big, small], old)).toBe(big);
  expect(nextToSay([old, big, small], big)).toBe(small);
  expect(nextToSay([old, big, small, far], old)).toBe(far);
  expect(nextToSay([old], small)).toBe(old);
});

test('both remarks of one turn are said in order, unless there is news', () => {
  const [judged, dragon, later] = [
    { type: 'trialsJudged', nth: 1, told: 5, round: 13, weight: 3 },
    { type: 'dragonWakes', nth: 0, told: 5, round: 13, weight: 3 },
    { type: 'kills', nth: 4, told: 8, round: 13, weight: 2 },
  ];
  expect(nextToSay([judged, dragon], undefined)).toBe(judged);
  expect(nextToSay([judged, dragon], { ...judged })).toBe(dragon);
  expect(nextToSay([judged, dragon], dragon)).toBe(dragon);
  expect(nextToSay([judged, dragon, later], judged)).toBe(later);
});

test('the desk calls a duellist what the commentary does, and bills no name twice', () => {
  const { view } = new PlayedTable(midDuel(), 'spectator', {}).state;
  const players = view.players.map(({ name }) => name);
  expect(rivalsOf(view)).toMatchObject({ names: players, billing: players });

  const war = new PlayedTable(conquest(), 'spectator', {}).state.view;
  const renamed = war.players.map((player, seat) => ({ ...player, name: ['Blue Knight', 'Redmond'][seat] }));
  expect(rivalsOf({ ...war, players: renamed }).billing).toEqual(['Blue Knight', 'Red · Redmond']);
});

test('a guess is judged against the winner, who in a lost Delve is the dungeon', () => {
  expect(describeGuess({ guess: 0, guesses: [3, 2] }, { winner: 1 }, 2)).toBe(
    'You guessed wrong. 2 of 5 called it.',
  );
  expect(describeGuess({ guess: 1, guesses: [0, 1] }, {}, 1)).toBe('You guessed right!');
  expect(describeGuess({ guess: 1, guesses: [0, 1] }, {}, 2)).toBe('Nobody won, so nobody guessed right.');
  expect(describeGuess({ guesses: [3, 2] }, { winner: 1 }, 2)).toBeUndefined();
});

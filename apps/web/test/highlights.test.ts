import type { MatchFile } from '@lairlands/core/replay';
import { highlightsOf } from '@lairlands/show';
import { expect, test } from 'vitest';
import released from '../../server/test/formats/1/duel.json';
import { Reel } from '../src/match/highlights/Reel.ts';
import { finished } from './fixtures.ts';

async function reelOfDuel(lag = 0) {
  const { session, host } = finished(released as unknown as MatchFile);
  const { loader, player } = session;
  const replay = await loader.load();
  const highlights = highlightsOf(replay, (at) => player.lengthOf(at));
  const waits = [];
  let time = 0;
  const schedule = (callback, ms) => {
    waits.push(ms);
    return host.schedule(() => {
      time += ms + lag;
      callback();
    }, ms);
  };
  const reel = new Reel(highlights, player, { schedule, now: () => time });
  return { reel, highlights, replay, host, waits, at: () => player.store.getState().at, player };
}

test('highlights show each of their moments in turn, last as long as they say, and stop on the end', async () => {
  const { reel, highlights, replay, host, waits, player } = await reelOfDuel();
  const seen = new Set();
  player.store.subscribe(({ at }) => seen.add(at));
  reel.show(0);
  host.runOut();
  const wanted = [...replay.moments.keys()].filter((at) =>
    highlights.some(({ from, to }) => from <= at && at <= to),
  );
  expect([...seen]).toEqual(wanted);
  expect(wanted.at(-1)).toBe(replay.moments.length - 1);
  expect(waits.reduce((sum, ms) => sum + ms)).toBe(highlights.reduce((sum, { ms }) => sum + ms, 0));
  expect(reel.store.getState().phase).toBe('over');
});

test('a pause holds the moment, a skip goes to the next highlight, and after the end they begin again', async () => {
  const { reel, highlights, host, at } = await reelOfDuel();
  reel.show(0);
  reel.toggle();
  host.runOut();
  expect(at()).toBe(0);
  reel.show(1);
  expect([at(), reel.store.getState().phase]).toEqual([highlights[1].from, 'playing']);
  reel.show(highlights.length);
  expect(at()).toBe(highlights.at(-1).to);
  reel.toggle();
  expect([at(), reel.store.getState().index]).toEqual([0, 0]);
});

test('a device whose timers fire late makes the time good', async () => {
  const { reel, highlights, host, waits } = await reelOfDuel(300);
  reel.show(0);
  host.runOut();
  const planned = highlights.reduce((sum, { ms }) => sum + ms, 0);
  expect(waits.reduce((sum, ms) => sum + ms + 300, 0)).toBe(planned + 300);
});

import { pastOf, replayOf, replayOfPast } from '@lairlands/core/replay';
import { describe, expect, test } from 'vitest';
import { highlightsOf, Show, showOfReplay, storyOf, wordRemark } from '../src/index.ts';
import { withSecondThoughts } from './botLog.ts';
import { untruths } from './claims.ts';
import { MATCHES } from './matches.ts';

const SENTENCE = /^[A-Z\d“].*[.!”]$/;
const SLIPS = /undefined|NaN|\[object|\s\s|\.\.|\b1 (round|turn|relic)s/;

describe.each(Object.entries(MATCHES))('%s', (_, played) => {
  test('every remark is borne out by the position', () => {
    const { replay, show } = played();
    expect(show.remarks.length).toBeGreaterThan(3);
    expect(untruths(replay, show.remarks)).toEqual([]);
  });

  test('it says about a line a turn at most, and never the same line twice running', () => {
    const { replay, show, view } = played();
    expect(show.remarks.length).toBeLessThanOrEqual(1.2 * replay.moments.at(-1).turn + 1);
    const lines = show.remarks.map((remark) => wordRemark(remark, view));
    expect(lines.filter((line, index) => line === lines[index - 1])).toEqual([]);
  });

  test('each wording of each remark is a sentence, with the first view or the last', () => {
    const { replay, show, view } = played();
    const lines = [replay.moments[0].view, view].flatMap((each) =>
      show.remarks.flatMap((remark) => [0, 1, 2, 3].map((nth) => wordRemark({ ...remark, nth }, each))),
    );
    expect(lines.filter((line) => !SENTENCE.test(line) || SLIPS.test(line))).toEqual([]);
  });

  test('a late arrival gets three lines at any turn, and the last tells the end', () => {
    const { replay, show, view } = played();
    const live = new Show();
    for (const [index, moment] of replay.moments.entries()) {
      const before = live.state;
      live.follow(moment.view, replay.events.slice(replay.moments[index - 1]?.told ?? 0, moment.told));
      if (live.state === before) continue;
      const story = storyOf(live.state, moment.view);
      expect(
        story.filter((line) => SENTENCE.test(line) && !SLIPS.test(line)),
        story.join(),
      ).toHaveLength(3);
    }
    expect(storyOf(show, view)[2]).toBe(wordRemark(show.remarks.at(-1), view));
  });

  test('no name is kept in the show', () => {
    const { show, view } = played();
    const names = view.players.flatMap(({ name, pick }) => [name, pick.name]);
    expect(names.filter((name) => JSON.stringify(show).includes(name))).toEqual([]);
  });

  test('its highlights run in order from the start to the end, within a minute', () => {
    const { replay, show } = played();
    const highlights = highlightsOf(replay, () => 1500, show);
    const total = highlights.reduce((sum, { ms }) => sum + ms, 0);
    expect(total).toBeLessThanOrEqual(60_000);
    expect(total).toBeGreaterThanOrEqual(Math.min(54_000, 1500 * (replay.moments.length - 1)));
    expect([highlights[0].from, highlights.at(-1).to]).toEqual([0, replay.moments.length - 1]);
    for (const [index, { from, to, remark }] of highlights.entries()) {
      expect(from).toBeGreaterThanOrEqual(highlights[index - 1]?.to ?? 0);
      // The deed that the caption tells is in the last step.
      if (!remark.deed) continue;
      expect(replay.moments[to].told).toBeGreaterThanOrEqual(remark.deed);
      expect(replay.moments[from].told).toBeLessThan(remark.deed);
    }
  });
});

test('under fog, whole turns that come late make the same show as their steps', () => {
  const { log, replay, show } = MATCHES['a Conquest under fog']();
  const late = replayOfPast(pastOf(log));
  const { curve, remarks } = showOfReplay(late);
  expect(late.moments.length).toBeLessThan(replay.moments.length / 4);
  // The turns that were still held back at the end come as one, and only the end is told of them.
  const heard = ({ told }) => told <= curve.at(-2).told;
  expect(curve).toEqual([...show.curve.filter(heard), show.curve.at(-1)]);
  const last = { ...show.remarks.at(-1), deed: expect.any(Number) };
  expect(remarks).toEqual([...show.remarks.filter(heard), last]);
});

test.each([
  ['a long Conquest', ({ type }) => ['decree', 'act', 'learn', 'disband'].includes(type)],
  ['a careless Delve', ({ type }) => type === 'spend'],
])('what is taken back in %s is not remarked on', (name, tempts) => {
  const { log, show } = MATCHES[name]();
  const hesitant = replayOf(withSecondThoughts(log, tempts), 'spectator');
  expect(
    hesitant.events.filter(({ type }) => type === 'undone' || type === 'tookBack').length,
  ).toBeGreaterThan(20);
  // After an undo, a kill's last blow is not known to be the one that stood.
  const gist = ({ told, deed, killer, ...rest }) => rest;
  expect(showOfReplay(hesitant).remarks.map(gist)).toEqual(show.remarks.map(gist));
});

test('a show stops growing, but still tells the end, and nothing after it', () => {
  const { replay, view } = MATCHES['Duel 1']();
  const show = new Show();
  const [before, after] = [replay.moments[4], replay.moments[5]];
  for (let turn = 1; turn <= 700; turn++) {
    const game = { ...before.view.game, turn, pool: turn };
    show.follow({ ...before.view, game }, replay.events.slice(before.told, after.told));
  }
  show.follow(view, []);
  const { state } = show;
  expect([state.curve.length, state.remarks.length]).toEqual([401, 201]);
  expect(state.remarks.at(-1).type).toBe('duelEnds');
  show.follow({ ...view, rematch: 0 }, []);
  expect(show.state).toBe(state);
});

import { type MatchFile, pastOf } from '@lairlands/core/replay';
import { fail } from '@lairlands/protocol';
import { expect, test, vi } from 'vitest';
import released from '../../server/test/formats/1/duel.json';
import { localRecords } from '../src/api/matchRecords.ts';
import { finished } from './fixtures.ts';

const file = released as unknown as MatchFile;

test('a replay runs from the start by itself, and comes back to the present', async () => {
  const { session, table, host, shown } = finished(file);
  await session.player.playFromStart();
  expect(shown().viewerState.view.outcome).toBeUndefined();
  host.runOut();
  expect(session.player.store.getState()).toMatchObject({ at: undefined, running: false, used: true });
  expect(shown().viewerState).toBe(table.state);
});

test('a paused replay takes no step', async () => {
  const { session, host } = finished(file);
  await session.player.playFromStart();
  session.player.setRunning(false);
  expect(host.timers.size).toBe(0);
});

test('a file that did not come is fetched again, and one that came is kept', async () => {
  const fetchFile = vi.fn(localRecords(file).file).mockResolvedValueOnce(fail('unreachable'));
  const { loader, player } = finished(file, { ...localRecords(), file: fetchFile }).session;
  expect(await player.open(0)).toBe(false);
  expect(loader.store.getState().failure).toBe(fail('unreachable').message);
  expect(await player.open(0)).toBe(true);
  await loader.file();
  expect(loader.store.getState().failure).toBeUndefined();
  expect(fetchFile).toHaveBeenCalledTimes(2);
});

test('while its file is held back, a finished match is replayed from its whole past', async () => {
  const upTo = (end?: number) => ({
    ok: true as const,
    ...pastOf({ ...file, steps: file.steps.slice(0, end) }),
  });
  const past = vi.fn(async () => upTo()).mockResolvedValueOnce(upTo(-1));
  const { loader } = finished(file, { file: async () => fail('dailySealed'), past }).session;
  const replay = await loader.load();
  expect(replay?.moments.at(-1)?.view.outcome).toBeDefined();
  await loader.load();
  expect(past).toHaveBeenCalledTimes(2);
  expect(await loader.file()).toMatchObject({ code: 'dailySealed' });
  expect(loader.store.getState().failure).toBeUndefined();
});

test('disposal stops a running replay, and one that is still loading', async () => {
  const [running, loading] = [finished(file), finished(file)];
  await running.session.player.playFromStart();
  const started = loading.session.player.playFromStart();
  for (const { session } of [running, loading]) session.dispose();
  await started;
  expect([running.host.timers.size, loading.host.timers.size]).toEqual([0, 0]);
  expect(loading.session.player.store.getState().used).toBe(false);
});

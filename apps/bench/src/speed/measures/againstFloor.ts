import { setTimeout as sleep } from 'node:timers/promises';
import { cpuPerCommand, type Lane, type LanePlan, openLanes } from '../Lane.ts';
import { compare, enoughFor, type Figures, quantile, type Setting } from '../Setting.ts';
import { Subject } from '../Subject.ts';
import type { Kind } from '../scripts.ts';

const MATCHES = 200;
export const COMMANDS = 40;
const CROWD = 1000;
/** Longer than the server keeps news from such a crowd. There is none if the last commands changed nothing. */
const LAST_NEWS_MS = 4000;

/** The same sockets send the same messages to the game and to the floor. */
async function againstFloor(
  name: string,
  setting: Setting,
  plans: readonly LanePlan[],
  run: (subject: Subject, lanes: Lane[]) => Promise<number>,
  listen?: (lanes: Lane[]) => void,
): Promise<Figures> {
  const [game, floor] = [await setting.game(await setting.store(plans)), await Subject.floor()];
  const [gameLanes, floorLanes] = [await openLanes(game, plans), await openLanes(floor, plans)];
  listen?.(gameLanes);
  const [ratio, own, least] = await compare(
    () => run(game, gameLanes),
    () => run(floor, floorLanes),
  );
  await Promise.all([game.close(), floor.close()]);
  return { [`${name}CpuRatio`]: ratio, [`${name}CpuUs`]: own, [`${name}FloorUs`]: least };
}

export const flatOut = (subject: Subject, lanes: Lane[]): Promise<number> =>
  cpuPerCommand(subject, lanes, COMMANDS);

/** Each match has its players and a spectator. */
export function crowdOf(kind: Kind, setting: Setting): LanePlan[] {
  return setting.plan(setting.scripts(kind), setting.size(MATCHES), enoughFor(COMMANDS), () => 1);
}

export function cpuOf(kind: Kind): (setting: Setting) => Promise<Figures> {
  return (setting) => againstFloor(kind, setting, crowdOf(kind, setting), flatOut);
}

/** Also weighs what its viewers are sent. */
export async function conquest(setting: Setting): Promise<Figures> {
  const plans = crowdOf('conquest', setting);
  const bytes: number[] = [];
  const figures = await againstFloor('conquest', setting, plans, flatOut, (lanes) => {
    for (const socket of lanes.flatMap(({ sockets }) => sockets)) {
      // One more byte for engine.io's own mark.
      socket.io.engine.on(
        'message',
        (frame) => void (String(frame).startsWith('2["update"') && bytes.push(Buffer.byteLength(frame) + 1)),
      );
    }
  });
  return {
    ...figures,
    medianBytes: quantile(bytes, 0.5),
    meanBytes: bytes.reduce((sum, each) => sum + each, 0) / bytes.length,
    p95Bytes: quantile(bytes, 0.95),
  };
}

/** A command is sent once the last spectator has heard the one before. The floor has no show. */
export function spectators(setting: Setting): Promise<Figures> {
  const plans = setting.plan(
    setting.scripts('conquest'),
    1,
    enoughFor(COMMANDS),
    () => setting.size(CROWD),
    2,
  );
  const run = async (subject: Subject, [lane]: Lane[]): Promise<number> => {
    const heard = (event: string): Promise<unknown> =>
      new Promise((resolve) => lane?.sockets.at(-1)?.once(event, resolve));
    await lane?.prepare(COMMANDS);
    return subject.cpuPer(async () => {
      for (let count = 0; lane && count < COMMANDS; count++)
        await Promise.all([heard('update'), lane.play(1)]);
      // The show's last news comes after the last update, and must be paid for too.
      if (lane?.hasShows) await Promise.race([heard('show'), sleep(LAST_NEWS_MS)]);
      return COMMANDS;
    });
  };
  return againstFloor('spectator', setting, plans, run, ([lane]) => lane?.watchShows());
}

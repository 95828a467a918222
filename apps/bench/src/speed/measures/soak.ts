import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@lairlands/core';
import { inTurn, type LanePlan, openLanes } from '../Lane.ts';
import { type Figures, quantile, type Setting } from '../Setting.ts';
import { Subject } from '../Subject.ts';

const MATCHES = 2000;
const PER_SECOND = 500;
const SECONDS = 60;

/** Commands leave on a fixed schedule, and each is timed from when it was due, so a stall counts in full. */
async function endure(
  name: string,
  subject: Subject,
  plans: readonly LanePlan[],
  commands: number,
): Promise<Figures> {
  const lanes = await openLanes(subject, plans);
  await inTurn(lanes, (lane) => lane.prepare(Math.ceil(commands / lanes.length)));
  const busy = lanes.map(() => Promise.resolve());
  const waits: number[] = [];
  const cpu = await subject.cpuPer(async () => {
    const began = performance.now();
    for (let serial = 0; serial < commands; serial++) {
      const due = began + (serial * SECOND) / PER_SECOND;
      while (performance.now() < due) await sleep(1);
      const turn = serial % lanes.length;
      busy[turn] = Promise.resolve(busy[turn]).then(async () => {
        await lanes[turn]?.play(1);
        waits.push(performance.now() - due);
      });
    }
    await Promise.all(busy);
    return commands;
  });
  const { peakRssMB } = await subject.read();
  await subject.close(true);
  return {
    [`${name}RssMB`]: peakRssMB,
    [`${name}Errors`]: subject.errors,
    [`${name}P50Ms`]: quantile(waits, 0.5),
    [`${name}P99Ms`]: quantile(waits, 0.99),
    [`${name}CpuUs`]: cpu,
  };
}

/** Conquests at every stage, each with its two players and every other with a spectator. */
export async function soak(setting: Setting): Promise<Figures> {
  const [lanes, commands] = [setting.size(MATCHES), setting.size(PER_SECOND * SECONDS)];
  const each = Math.ceil(commands / lanes);
  // No match ends meanwhile, so that all of them are live throughout.
  const plans = setting
    .plan(setting.scripts('conquest'), lanes, 1, (lane) => lane % 2)
    .map((plan) => ({
      ...plan,
      copies: plan.copies.map((copy) => ({
        ...copy,
        upTo: Math.max(2, Math.min(copy.upTo, copy.script.commits.length - each - 2)),
      })),
    }));
  const own = await endure('soak', await setting.game(await setting.store(plans)), plans, commands);
  const floor = await endure('soakFloor', await Subject.floor(), plans, commands);
  return { ...own, ...floor, soakP99Ratio: Number(own.soakP99Ms) / Number(floor.soakFloorP99Ms) };
}

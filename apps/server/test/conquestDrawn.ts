import { applyPatch, diff } from '@lairlands/core';
import { conquestFrom } from '../../../packages/core/test/conquest/conquestFrom.ts';
import { conquestAt } from './testServer.ts';

/** Writes a drawn position into a match that has begun, as one more step of its log. Blue is to play. */
export async function drawInto(server, match, drawing, settings) {
  const opening = (await server.store.log.lastSnapshot(match, 0)).match;
  const steps = await server.store.log.stepsAfter(match, -1);
  const before = steps.reduce((state, { patch }) => applyPatch(state, patch), opening);
  const after = { ...before, game: conquestFrom(drawing, settings).state };
  const step = {
    ...steps.at(-1),
    number: steps.length,
    commandId: 'drawn',
    events: [],
    patch: diff(before, after),
  };
  await server.store.log.commit({ id: match, step, after });
}

export async function conquestDrawn(server, drawing, settings = {}) {
  const { match, first, second } = await conquestAt(server, { fog: settings.fog, rules: settings.rules });
  await drawInto(server, match, drawing, settings);
  const [blue, red] = [first.table, second.table].sort((one, other) => one.state.viewer - other.state.viewer);
  await Promise.all([blue.sync(), red.sync()]);
  return { blue, red };
}

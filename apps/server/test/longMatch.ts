import { advance, applyPatch, diff, gameOf, viewOf } from '@lairlands/core';

/** Writes into a Conquest's log as many steps of moving and undoing as a patient player could. */
export async function lengthen({ log }, id, count) {
  const steps = await log.stepsAfter(id, -1);
  let match = steps.reduce(
    (state, { patch }) => applyPatch(state, patch),
    (await log.lastSnapshot(id, 0)).match,
  );
  const commits = [];
  let move = {};
  for (let number = steps.length; commits.length < count; number++) {
    const { seat } = gameOf({ mode: 'conquest' }).turn(match.game);
    const { game, place } = viewOf(match, seat);
    if (place.order === 0)
      move = gameOf({ mode: 'conquest' })
        .legalOrders(game)
        .find(({ type }) => type === 'move');
    const order = place.order === 200 ? { type: 'endTurn' } : place.order % 2 ? { type: 'undo' } : move;
    const [command, { at }] = [{ type: 'order', order, place }, steps.at(-1)];
    const { match: after, events } = advance(match, match.players[seat], command, at);
    const step = {
      number,
      at,
      seat,
      commandId: `long:${number}`,
      command,
      events,
      patch: diff(match, after),
    };
    commits.push(log.commit({ id, step, after }));
    match = after;
  }
  await Promise.all(commits);
}

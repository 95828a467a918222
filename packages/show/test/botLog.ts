import { Agenda, mindOf, think } from '@lairlands/bots';
import { DELVERS } from '@lairlands/bots/delve';
import { advance, diff, FairDice, gameOf, oneOf, openMatch, viewOf } from '@lairlands/core';
import { HERO_KINDS, heroProfile } from '@lairlands/core/battle';

const GUEST = { guest: 'guest', name: 'Guest' };

function pickOf({ mode, rules }, dice) {
  if (mode === 'conquest' || mode === 'duel') return mindOf(mode).pick(dice, rules);
  const hero = oneOf(dice, HERO_KINDS);
  return { hero, name: heroProfile(hero).names[0] };
}

function playerOf({ mode }, levels, dice) {
  let agenda: Agenda | undefined;
  return (view, seat, place) => {
    if (mode === 'hunt') return { type: 'attack' };
    if (mode === 'delve') return DELVERS[levels[0]](view, dice)[0];
    const planned = agenda?.next(view);
    if (planned) return planned;
    agenda = new Agenda(mode, view, think({ mode, level: levels[seat], view, seed: JSON.stringify(place) }));
    return agenda.next(view);
  };
}

function tableOf(settings, seed) {
  const game = gameOf(settings);
  const opened = openMatch({ listed: true, ...settings }, seed, Array(game.seats).fill(GUEST));
  const steps = [{ at: 0, seat: 0, command: { type: 'join' }, events: opened.events, patch: {} }];
  const table = {
    match: opened.match,
    log: { opening: opened.match, steps },
    seat: () => game.turn(table.match.game).seat,
    view: () => viewOf(table.match, table.seat()),
    give(seat, command) {
      const step = advance(table.match, { ...GUEST, seat }, command);
      if (!step.ok) throw new Error(`${JSON.stringify(command)} was refused: ${step.code}`);
      steps.push({ at: 0, seat, command, events: step.events, patch: diff(table.match, step.match) ?? {} });
      table.match = step.match;
    },
    order: (order) => table.give(table.seat(), { type: 'order', order, place: table.view().place }),
  };
  return table;
}

/** The log of a seeded match that bots play in people's seats. */
export function botLog(settings, seed, levels) {
  const dice = new FairDice(`bots ${seed}`);
  const table = tableOf(settings, seed.toString(16).padStart(64, '0'));
  for (const seat of table.match.players.keys())
    table.give(seat, { type: 'pick', pick: pickOf(settings, dice) });
  const next = playerOf(settings, levels, dice);
  while (!table.match.outcome) {
    const { game, place } = table.view();
    table.order(next(game, table.seat(), place));
  }
  return table.log;
}

/** The same match, but now and then an order that `tempts` is first given and taken back. */
export function withSecondThoughts({ opening, steps }, tempts) {
  const { mode, rules, options, seed } = opening;
  const table = tableOf({ mode, rules, options }, seed);
  const game = gameOf(opening);
  const canUndo = (match) =>
    !match.outcome && game.legalOrders(viewOf(match, table.seat()).game).some(({ type }) => type === 'undo');
  for (const { seat, command } of steps.slice(1)) {
    if (command.type !== 'order') {
      table.give(seat, command);
      continue;
    }
    const hesitates = command.order.type === (mode === 'delve' ? 'spend' : 'endTurn');
    for (const order of hesitates ? game.legalOrders(table.view().game).filter(tempts).slice(0, 3) : []) {
      const tried = advance(
        table.match,
        { ...GUEST, seat },
        { type: 'order', order, place: table.view().place },
      );
      if (!canUndo(tried.match)) continue;
      table.order(order);
      table.order({ type: 'undo' });
    }
    table.order(command.order);
  }
  return table.log;
}

import { advance, diff, FairDice, gameOf, openMatch, viewOf } from '@lairlands/core';
import { Agenda, mindOf, think } from '../src/index.ts';

export function give(match, order) {
  const { seat } = gameOf({ mode: 'conquest' }).turn(match.game);
  return advance(
    match,
    { guest: 'guest', name: 'Guest', seat },
    { type: 'order', order, place: viewOf(match, seat).place },
  );
}

/** Every step of a seeded match between two bots. They sit as people, so spectators are kept behind. */
export function* botMatch(seed, { rules, ...options }, levels = ['knight', 'squire']) {
  const guest = { guest: 'guest', name: 'Guest' };
  const dice = new FairDice(`picks ${seed}`);
  let step = openMatch(
    { mode: 'conquest', rules, options, listed: true },
    seed.toString(16).padStart(64, '0'),
    [guest, guest],
  );
  yield step;
  for (const seat of [0, 1]) {
    step = advance(
      step.match,
      { ...guest, seat },
      { type: 'pick', pick: mindOf('conquest').pick(dice, rules) },
    );
    yield step;
  }
  let agenda = new Agenda('conquest', undefined, []);
  while (!step.match.outcome) {
    const { seat } = gameOf({ mode: 'conquest' }).turn(step.match.game);
    const { game: view, place } = viewOf(step.match, seat);
    let order = agenda.next(view);
    if (!order) {
      agenda = new Agenda(
        'conquest',
        view,
        think({ mode: 'conquest', level: levels[seat], view, seed: JSON.stringify(place) }),
      );
      order = agenda.next(view);
    }
    step = give(step.match, order);
    if (!step.ok) throw new Error(`${JSON.stringify(order)} was refused: ${step.code}`);
    yield { ...step, order };
  }
}

/** The log of a match that went through these steps. */
export function logOf(steps) {
  return {
    opening: steps[0].match,
    steps: steps.map(({ match, events = [] }, index) => ({
      events,
      patch: diff(steps[index - 1]?.match ?? match, match) ?? {},
    })),
  };
}

export function resigned(match, seat) {
  return advance(match, { guest: 'guest', name: 'Guest', seat }, { type: 'resign' });
}

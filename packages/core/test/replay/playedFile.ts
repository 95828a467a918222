import { advance, diff, FairDice, gameOf, oneOf, openMatch, viewOf } from '../../src/index.ts';
import { fileOf } from '../../src/replay/index.ts';

export const NONCES = { 0: 'aa'.repeat(8), 1: 'bb'.repeat(8) };

/** The file of a seeded match, played by `choose` or at random, with `alter` after each step. It has been through JSON, as a real one has. */
export function playedFile(
  mode,
  {
    rules,
    options = {},
    heroes = ['warrior', 'sorceress'],
    faction = 'greeks',
    seed = '07',
    choose,
    alter = (match) => match,
  } = {},
) {
  const game = gameOf({ mode, rules });
  const actors = ['ann', 'bob'].slice(0, game.seats).map((name) => ({ guest: name, name }));
  const opened = openMatch({ mode, rules, options, listed: true }, seed.repeat(32), actors);
  const steps = [{ at: 0, seat: 0, command: { type: 'join' }, events: opened.events, patch: {} }];
  let { match } = opened;
  const give = (seat, command) => {
    const step = advance(match, actors[seat], command, steps.length);
    const after = alter(step.match);
    steps.push({ at: steps.length, seat, command, events: step.events, patch: diff(match, after) });
    match = after;
  };
  for (const seat of actors.keys())
    give(seat, {
      type: 'pick',
      pick: { hero: heroes[seat], name: 'Zoë "🐉"', faction },
      nonce: NONCES[seat],
    });
  const dice = new FairDice(seed);
  while (!match.outcome) {
    const { seat } = game.turn(match.game);
    const { game: view, place } = viewOf(match, seat);
    const legal = game.legalOrders(view).filter(({ type }) => type !== 'flee');
    const hurry = mode === 'conquest' && dice.chance(0.25);
    give(seat, {
      type: 'order',
      order: choose?.(view) ?? (hurry ? game.pass(view) : oneOf(dice, legal)),
      place,
    });
  }
  return JSON.parse(JSON.stringify(fileOf('ABCDEFGH', { opening: opened.match, steps })));
}

export function withSortedKeys(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .reverse()
      .map((key) => [key, withSortedKeys(value[key])]),
  );
}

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

/** The log of a seeded match that bots play in people's seats. `meddle` may give orders before each of theirs. */
export function botLog(settings, seed, levels, meddle = () => []) {
  const dice = new FairDice(`bots ${seed}`);
  const game = gameOf(settings);
  const guests = Array(game.seats).fill(GUEST);
  const opened = openMatch({ listed: true, ...settings }, seed.toString(16).padStart(64, '0'), guests);
  let { match } = opened;
  const steps = [{ at: 0, seat: 0, command: { type: 'join' }, events: opened.events, patch: {} }];
  const give = (seat, command) => {
    const step = advance(match, { ...GUEST, seat }, command);
    if (!step.ok) return false;
    steps.push({ at: 0, seat, command, events: step.events, patch: diff(match, step.match) ?? {} });
    match = step.match;
    return true;
  };
  for (const seat of guests.keys()) give(seat, { type: 'pick', pick: pickOf(settings, dice) });

  const next = playerOf(settings, levels, dice);
  while (!match.outcome) {
    const { seat } = game.turn(match.game);
    const order = (given) => give(seat, { type: 'order', order: given, place: viewOf(match, seat).place });
    const { game: view, place } = viewOf(match, seat);
    const chosen = next(view, seat, place);
    for (const extra of meddle(match.game, chosen)) order(extra);
    if (!order(chosen)) throw new Error(`${JSON.stringify(chosen)} was refused`);
  }
  return { opening: opened.match, steps };
}

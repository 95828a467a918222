import { citiesOf, priceOf } from '../../src/games/conquest/economy/index.ts';
import { whyNot } from '../../src/games/conquest/index.ts';
import { stepsBetween } from '../../src/games/conquest/map/index.ts';
import { destinations, unitsOf } from '../../src/games/conquest/units/index.ts';
import { RULES } from '../conquest/conquestFrom.ts';
import { playedFile } from './playedFile.ts';

/** As many as a side can hold to the last round without winning by glory. */
const CITIES = 5;

/** Recruits all it can pay for, moves every unit, and takes back as many orders as it may. Nobody ever fights. */
function* busiestTurn(now) {
  const side = now().active;
  const legal = (order) => !whyNot(now(), order);
  let undos = RULES.undosPerTurn;
  for (const { id, kind } of unitsOf(now(), side)) {
    const unit = () => now().units[id];
    const home = now().sides[side].capital;
    const away = (at) => Math.min(3, ...citiesOf(now(), side).map((city) => stepsBetween(city, at)));
    const worth = (at) =>
      (kind === 'settler' ? away(at) : 0) + (now().improved[at] || now().stacks[at] ? 0 : 0.5);
    const tiles = destinations(now(), unit())
      .filter((at) => stepsBetween(at, home) < 7 && !(at in now().shrines))
      .sort((one, other) => worth(other) - worth(one));
    const move = { type: 'move', unit: id, at: tiles[0] };
    if (tiles.length > 0) yield move;
    while (tiles.length > 0 && undos > 0 && now().canUndo) {
      undos--;
      yield { type: 'undo' };
      yield move;
    }
    const act = { type: 'act', unit: id, at: unit().at };
    const gains = kind === 'settler' || (kind === 'worker' && away(act.at) < 2);
    if (gains && legal(act)) yield act;
  }
  for (const at of citiesOf(now(), side)) {
    const founders = unitsOf(now(), side).filter(({ kind }) => kind === 'settler').length;
    const grows = citiesOf(now(), side).length + founders < CITIES;
    const kind = grows && now().sides[side].gold >= priceOf(now(), side, 'settler') ? 'settler' : 'worker';
    if (legal({ type: 'recruit', at, kind })) yield { type: 'recruit', at, kind };
  }
  yield { type: 'endTurn' };
}

export function longestConquest() {
  let [view, turn] = [];
  const choose = (seen) => {
    view = seen;
    turn ??= busiestTurn(() => view);
    const order = turn.next().value;
    if (order.type === 'endTurn') turn = undefined;
    return order;
  };
  return playedFile('conquest', { options: { size: 17, fog: true }, faction: 'romans', choose });
}

/** A Sorceress who only heals outlasts a Gremlin until the draw. */
export function longestHunt() {
  for (let seed = 16; ; seed++) {
    const file = playedFile('hunt', {
      options: { classic: true },
      heroes: ['sorceress'],
      seed: seed.toString(16),
      choose: () => ({ type: 'skill' }),
    });
    if (file.steps.at(-1).patch.outcome.reason === 'roundLimit') return file;
  }
}

/** Two healers who spend every heal. */
export function longDuel() {
  return playedFile('duel', {
    heroes: ['sorceress', 'sorceress'],
    choose: ({ heroes, active }) => ({
      type: heroes[active].healsLeft > 0 && heroes[active].hp < heroes[active].maxHP ? 'skill' : 'attack',
    }),
  });
}

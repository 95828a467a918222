import { narrate } from '../../src/games/conquest/chronicle/index.ts';
import { Draft } from '../../src/games/conquest/Draft.ts';
import { withFog } from '../../src/games/conquest/fog/memory.ts';
import { lairHP, rulesOf, seatOf } from '../../src/games/conquest/index.ts';
import { coordAt } from '../../src/games/conquest/map/index.ts';
import { newSide } from '../../src/games/conquest/turns/setUp.ts';
import { destinations, fullHP, unitsAt } from '../../src/games/conquest/units/index.ts';
import { planWilds } from '../../src/games/conquest/wilds/stir.ts';
import { wildRow } from '../../src/games/conquest/wilds/wilds.ts';
import { FairDice, gameOf } from '../../src/index.ts';
import { scriptedDice } from '../scriptedDice.ts';

/** The ruleset that a drawn position has unless it names another. */
export const RULES = rulesOf({});

const UNITS = {
  ...{ w: 'warrior', a: 'archer', k: 'worker', s: 'settler', h: 'hero' },
  ...{ spear: 'spearman', rider: 'rider', catapult: 'catapult', cart: 'warCart' },
  ...{ jaguar: 'jaguar', reaver: 'reaver', hoplite: 'hoplite', legion: 'legionary' },
};
const WILDS = { raider: 'skeleton', dragon: 'dragon' };
const TERRAIN = ['.', 'n', 'f', '~', '^'];

/**
 * A position drawn as text, with blue to play. A tile is things joined by `+`; capitalised ones are blue.
 * Units: `W`arrior, `A`rcher, wor`K`er, `S`ettler, `H`ero. Places: `Cap`, `City`, `Shrine`, `farm` (improved),
 * `ogre`, `gremlin`, `skeleton`. Terrain: `.` `n` `f` `~` `^`. `:12` sets HP.
 * Under later rules: `Spear`, `Rider`, `Catapult`, `Cart`, `Jaguar`, `Reaver`, `Hoplite`, `Legion`; `raider`, `dragon`.
 */
export function positionFrom(drawing, { blue = {}, red = {}, ...rest } = {}) {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) =>
      row
        .trim()
        .split(/\s+/)
        .map((tile) => tile.split('+')),
    );
  const sideOf = ({ faction = 'sumerians', hero = 'warrior', ...more }, name, offMap) => ({
    ...newSide(rulesOf(rest), { faction, hero, name }, offMap, true),
    ...more,
  });
  const draft = new Draft({
    terrain: rows.map((row) =>
      row.map((things) => things.find((thing) => TERRAIN.includes(thing)) ?? '.').join(''),
    ),
    gloryGoal: rulesOf(rest).gloryGoal?.[13],
    round: 1,
    starter: 'blue',
    active: 'blue',
    sides: { blue: sideOf(blue, 'Ada', 'z25'), red: sideOf(red, 'Rex', 'z26') },
    units: {},
    stacks: {},
    cities: {},
    improved: {},
    lairs: {},
    shrines: {},
    ...rest,
  });
  for (const [y, row] of rows.entries()) {
    for (const [x, things] of row.entries()) {
      for (const thing of things) if (!TERRAIN.includes(thing)) put(draft, thing, coordAt(x, y));
    }
  }
  planWilds(draft);
  return draft.state;
}

function put(draft, thing, at) {
  const [word, hp] = thing.toLowerCase().split(':');
  const side = /^[A-Z]/.test(thing) ? 'blue' : 'red';
  const add = (key, value) => draft.set({ [key]: { ...draft.state[key], [at]: value } });
  if (word in UNITS) {
    const unit = draft.raise(side, UNITS[word], at);
    if (hp) draft.set({ units: { ...draft.state.units, [unit.id]: { ...unit, hp: Number(hp) } } });
  } else if (word in WILDS) {
    const kind = WILDS[word];
    add('wilds', {
      kind,
      hp: Number(hp ?? wildRow(draft.state, kind).hp),
      to: at,
      wounds: { blue: 0, red: 0 },
    });
  } else if (word === 'cap' || word === 'city') {
    add('cities', { owner: side, name: word === 'cap' ? 'Capital' : 'Town' });
    if (word === 'cap') draft.setSide(side, { capital: at });
  } else if (word === 'shrine') add('shrines', side);
  else if (word === 'farm') add('improved', true);
  else
    add('lairs', {
      monster: { kind: word, name: 'Mog', hp: Number(hp ?? lairHP(draft.state, word)) },
      opens: 1,
    });
}

/** Plays a drawn position. Each order returns its chronicle, or the code of its refusal. */
export function conquestFrom(drawing, { fog, ...settings } = {}) {
  const conquest = gameOf({ mode: 'conquest', rules: settings.rules });
  const position = positionFrom(drawing, settings);
  const orders = [];
  const seenOf = (side, { events, before, after }) =>
    events.filter((event) =>
      ['everyone', seatOf(side)].includes(conquest.witnesses[event.type](event, before, after)),
    );
  const ownUnit = (at) =>
    unitsAt(match.state, at).find(({ side }) => side === match.state.active) ?? unitsAt(match.state, at)[0];
  const aim =
    (type) =>
    (from, at = from, ...script) =>
      match.play({ type, unit: ownUnit(from).id, at }, ...script);
  const match = {
    state: fog ? withFog(position) : position,
    chronicle: [],
    undo: () => match.play({ type: 'undo' }),
    view: (side) => conquest.view(match.state, seatOf(side)),
    /** The kinds of event that a side saw of the last order. */
    seen: (side) => seenOf(side, orders.at(-1)).map(({ type }) => type),
    /** The chronicle as a side saw it. */
    seenBy: (side) => orders.flatMap((order) => seenOf(side, order)),
    play(order, ...script) {
      const dice = order.type === 'endTurn' ? new FairDice('trials') : scriptedDice(...script);
      const played = conquest.play(match.state, order, dice);
      if (!played.ok) return played.code;
      orders.push({ events: played.events, before: match.state, after: played.state });
      match.state = played.state;
      match.chronicle.push(...played.events);
      return played.events.map((event) => narrate(event, played.state));
    },
    move: aim('move'),
    act: aim('act'),
    skill: aim('skill'),
    fight: aim('fight'),
    toil: aim('toil'),
    learn: (art) => match.play({ type: 'learn', art }),
    decree: (offering) => match.play({ type: 'decree', ...offering }),
    spend: (die, action, ...script) => match.play({ type: 'spend', die, action }, ...script),
    battle: (choice, ...script) => match.play({ type: 'battle', choice }, ...script),
    recruit: (at, kind) => match.play({ type: 'recruit', at, kind }),
    disband: (at) => match.play({ type: 'disband', unit: ownUnit(at).id }),
    endTurn: () => match.play({ type: 'endTurn' }),
    endRound: (rounds = 1) => Array.from({ length: rounds * 2 }, match.endTurn).flat(),
    unit: (at) => unitsAt(match.state, at)[0],
    kinds: (at) => unitsAt(match.state, at).map(({ kind }) => kind),
    wounds: (at) => unitsAt(match.state, at).map((unit) => fullHP(match.state, unit) - unit.hp),
    reach: (at) => destinations(match.state, ownUnit(at)).sort(),
    side: (side) => match.state.sides[side],
  };
  return match;
}

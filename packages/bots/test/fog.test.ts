import { applyPatch, diff, FairDice, gameOf, MatchHistory, oneOf, viewOf } from '@lairlands/core';
import { enemyOf, rulesOf, sideOf } from '@lairlands/core/conquest';
import { perilsOf, plansOf, threatsTo } from '@lairlands/core/conquest/advice';
import { sightOf } from '@lairlands/core/conquest/fog';
import { Atlas, isLand } from '@lairlands/core/conquest/map';
import { legalOrders } from '@lairlands/core/conquest/orders';
import { hasMonster, unitsOf } from '@lairlands/core/conquest/units';
import { expect, test } from 'vitest';
import { reviewConquest } from '../src/conquest/review/index.ts';
import { think } from '../src/index.ts';
import { positionOf } from '../src/kit/index.ts';
import { botMatch, give, logOf, resigned } from './botMatch.ts';

const FOG = { size: 13, fog: true };
const json = (value) => JSON.parse(JSON.stringify(value));

/** The same match with all that `side` cannot see made different: ids, gold, units, duties, cities, fields and lairs. */
function otherWorld(match, side, hidden, dice) {
  const world = json(match.game);
  const enemy = enemyOf(side);
  const renamed = (id) => (id[0] === enemy[0] ? `${id[0]}${Number(id.slice(1)) + 500}` : id);
  const land = hidden.filter((at) => isLand(Atlas.of(world).terrainAt(at)) && !hasMonster(world, at));
  const strays =
    land.length === 0
      ? []
      : [901, 902].map((serial) => ({
          id: `${enemy[0]}${serial}`,
          side: enemy,
          kind: 'archer',
          at: oneOf(dice, land),
          hp: 9,
          arrows: 5,
        }));
  const inLair = world.fight ?? world.foray;
  const kept = Object.values(world.units).filter(({ at, id }) => !hidden.includes(at) || id === inLair?.hero);

  world.units = Object.fromEntries(
    [...strays, ...kept.toReversed().map((unit) => ({ ...unit, id: renamed(unit.id) }))].map((unit) => [
      unit.id,
      unit,
    ]),
  );
  for (const [at, ids] of Object.entries(world.stacks))
    world.stacks[at] = ids.map(renamed).filter((id) => id in world.units);
  for (const { at, id } of strays) world.stacks[at] = [...(world.stacks[at] ?? []), id];
  if (inLair) inLair.hero = renamed(inLair.hero);
  if (rulesOf(world).standingOrders)
    world.standing = {
      [enemy]: Object.fromEntries(strays.map(({ id, at }) => [id, { type: 'march', to: at }])),
    };
  world.fog[side].aliases = Object.fromEntries(
    Object.entries(world.fog[side].aliases).map(([id, alias]) => [renamed(id), alias]),
  );
  for (const at of land) world.improved[at] = true;
  for (const at of hidden) {
    if (world.lairs[at]) world.lairs[at].monster.hp = 1;
    if (world.cities[at] && at !== world.sides[enemy].capital) delete world.cities[at];
  }
  Object.assign(world.sides[enemy], { gold: 999, unitsRaised: 950, skillReady: 29 });
  // The enemy's own memory must know the units that it sees in this world.
  world.fog[enemy].aliases = Object.fromEntries(unitsOf(world, side).map(({ id }) => [id, id]));
  return { ...match, game: world, orders: world.active === side ? match.orders : 77, rolls: match.rolls };
}

/** All that reaches a seat or is worked out for it. */
function knowledge(match, seat, probes) {
  const view = viewOf(match, seat);
  if (!view.place) return JSON.stringify(view);
  const hero = unitsOf(view.game, sideOf(seat)).find(({ kind }) => kind === 'hero');
  const { legal, tryOrder } = positionOf('conquest', view.game, new FairDice('same'));
  return JSON.stringify([
    view,
    [legal[0], legal.at(-1)].map((order) => tryOrder(order).view),
    legalOrders(view.game),
    [...threatsTo(view.game, sideOf(seat))],
    perilsOf(view.game, sideOf(seat)),
    hero && [...plansOf(view.game, hero, false)],
    probes.map((order) => give(match, order).code),
    think({ mode: 'conquest', level: 'knight', view: view.game, seed: 'same' }),
  ]);
}

test.each([
  [1, 1],
  [2, 2],
  [2, 3],
])(
  'two worlds that differ only under fog give a viewer the same bytes (ruleset %i, seed %i)',
  (rules, seed) => {
    const dice = new FairDice(`worlds ${seed}`);
    const steps = [...botMatch(seed, { ...FOG, rules })].filter(({ match }) => match.game && !match.outcome);
    let differed = 0;
    for (const [index, { match }] of steps.entries()) {
      const next = steps[index + 1];
      if (!next || index % 3 > 0) continue;
      for (const seat of [0, 1]) {
        const side = sideOf(seat);
        // The seat's own next order, or the enemy's end of turn, must come out alike too.
        const order = match.game.active === side ? next.order : { type: 'endTurn' };
        const after = give(match, order).match ?? match;
        const sees = (at) => sightOf(match.game, side).has(at) || sightOf(after.game, side).has(at);
        const hidden = Atlas.of(match.game).tiles.filter((at) => !sees(at));
        const other = otherWorld(match, side, hidden, dice);
        const targets = [
          ...Object.keys(match.game.stacks),
          ...Object.keys(other.game.stacks),
          ...Object.keys({ ...match.game.lairs, ...match.game.wilds }),
        ];
        const probes = Array.from({ length: 12 }, () => ({
          type: oneOf(dice, ['move', 'act', 'skill', 'fight', 'toil', 'decree']),
          unit: oneOf(dice, Object.keys(match.game.units)),
          at: oneOf(dice, targets),
        }));
        expect(knowledge(other, seat, probes)).toBe(knowledge(match, seat, probes));
        if (diff(match.game.stacks, other.game.stacks)) differed++;

        // Its own end of turn shows the enemy's glory, which follows from what is hidden.
        if (order.type === 'endTurn' && match.game.active === side) continue;
        // So do the wilds' doings when a round ends, and the trials' scores. Those are public by rule.
        if (order.type === 'endTurn' && side === match.game.starter && rulesOf(match).wilds) continue;
        const [here, there] = [match, other].map((world) => {
          const step = give(world, order);
          if (!step.ok || step.match.outcome) return step.code;
          const trials = order.type === 'endTurn' ? world.game.trials : step.match.game.trials;
          return JSON.stringify([
            diff(viewOf(world, seat), viewOf({ ...step.match, game: { ...step.match.game, trials } }, seat)),
            new MatchHistory(step.match, step.events).eventsFor(seat).events,
          ]);
        });
        expect(there).toBe(here);
      }
    }
    expect(differed).toBeGreaterThan(50);
  },
);

test.each([1, 2])('in two such worlds a review’s Warlord gives the same advice (ruleset %i)', (rules) => {
  const dice = new FairDice('reviews');
  const adviceIn = (match, seat) => {
    const ended = give(match, { type: 'endTurn' });
    const [{ view, advised }] = reviewConquest(
      logOf([{ match }, ended, resigned(ended.match, seat)]),
      seat,
      () => 0.5,
    ).turns;
    expect(advised.errands.some(({ unit, to }) => to !== unit.at)).toBe(true);
    return JSON.stringify([view, advised]);
  };
  const turns = [5, 8];
  for (const { match } of botMatch(2, { ...FOG, rules })) {
    const { number, seat } = match.game ? gameOf(match).turn(match.game) : {};
    if (number !== turns[0]) continue;
    const sight = sightOf(match.game, sideOf(seat));
    const other = otherWorld(
      match,
      sideOf(seat),
      Atlas.of(match.game).tiles.filter((at) => !sight.has(at)),
      dice,
    );
    expect(diff(match.game.stacks, other.game.stacks)).toBeDefined();
    expect(adviceIn(other, seat)).toBe(adviceIn(match, seat));
    turns.shift();
    if (turns.length === 0) break;
  }
  expect(turns).toEqual([]);
});

/** An event without the tiles that all know: a wild's, and that of a Catapult which shoots. */
function lessPublicTiles({ wild, ...event }) {
  if (wild) return event.unit;
  return event.type === 'struck' && event.unit.kind === 'catapult' ? event.target : event;
}

test.each([1, 2])('no event that a seat is told names a tile that it does not see (ruleset %i)', (rules) => {
  let [before, told] = [undefined, 0];
  for (const { match, events } of botMatch(4, { ...FOG, rules })) {
    for (const seat of before?.game && !match.outcome ? [0, 1] : []) {
      const seen = new MatchHistory(match, events)
        .eventsFor(seat)
        .events.filter(({ type }) => type !== 'lairOpened');
      const tiles = JSON.stringify(seen.map(lessPublicTiles)).match(/(?<=")[a-m]\d+(?=")/g) ?? [];
      expect(
        tiles.filter((at) => ![before, match].some(({ game }) => sightOf(game, sideOf(seat)).has(at))),
      ).toEqual([]);
      told += tiles.length;
    }
    before = match;
  }
  expect(told).toBeGreaterThan(200);
});

test.each([
  [5, { ...FOG, rules: 2 }, 6],
  [6, { ...FOG, spectators: 'afterEnd' }, Infinity],
  [7, { size: 11 }, 0],
])(
  'after every step each viewer’s patched view is the server’s, and spectators are just so far behind (%#)',
  (seed, options, delay) => {
    const [opening, ...steps] = botMatch(seed, options);
    const history = new MatchHistory(opening.match, opening.events);
    const clients = [0, 1, 'spectator'].map((viewer) => ({
      viewer,
      sent: history.viewFor(viewer),
      view: json(history.viewFor(viewer)),
      told: 0,
      chronicle: [],
    }));
    const turnOf = (game) => (game ? gameOf({ mode: 'conquest' }).turn(game).number : 0);

    for (const { match, events } of steps) {
      history.append(match, events);
      for (const client of clients) {
        const view = history.viewFor(client.viewer);
        const news = history.eventsFor(client.viewer, client.told);
        Object.assign(client, {
          view: applyPatch(client.view, json(diff(client.sent, view) ?? {})),
          sent: view,
          told: news.until,
        });
        client.chronicle.push(...news.events);
        expect(diff(client.view, json(view))).toBeUndefined();
      }
      const { view, chronicle } = clients[2];
      const shown = match.outcome ? turnOf(match.game) : Math.max(0, turnOf(match.game) - delay);
      expect([turnOf(view.game), chronicle.filter(({ type }) => type === 'turnBegan').length]).toEqual([
        shown,
        shown,
      ]);
    }
    for (const { viewer, view, chronicle } of clients) {
      const whole = history.eventsFor(viewer).events;
      expect(whole).toEqual(clients[2].chronicle);
      expect(chronicle.length < whole.length).toBe(delay > 0 && viewer !== 'spectator');
      expect(view.game.units).toEqual(history.match.game.units);
    }
  },
);

import { describe, expect, test } from 'vitest';
import { incomeOf, priceOf } from '../../src/games/conquest/economy/index.ts';
import { conquestFrom, RULES } from './conquestFrom.ts';

const { gold, glory, units } = RULES;
const rich = { blue: { gold: 500, faction: 'aztecs' } };

describe('income', () => {
  test('comes from cities, shrines and improved tiles by a city, less upkeep', () => {
    const match = conquestFrom('Cap+farm n+farm farm . f+farm City . Shrine W+A+H+K');
    expect(incomeOf(match.state, 'blue')).toEqual({
      gold: {
        capital: gold.capital,
        cities: gold.city,
        land: gold.plains + gold.hills + gold.forest,
        shrines: 0,
        upkeep: -2 * RULES.units.warrior.upkeep,
      },
      glory: { cities: glory.city, shrines: glory.shrine },
    });
  });

  test('is paid when a turn begins', () => {
    const match = conquestFrom('cap . . city', { red: { gold: 1 } });
    match.endTurn();
    expect(match.side('red')).toMatchObject({ gold: 1 + gold.capital + gold.city, glory: glory.city });
  });

  test('stops where enemy military stands, but not for enemy civilians', () => {
    expect(incomeOf(conquestFrom('Cap+w farm+a farm+k City+w Shrine+h').state, 'blue')).toEqual({
      gold: { capital: 0, cities: 0, land: gold.plains, shrines: 0, upkeep: 0 },
      glory: { cities: 0, shrines: 0 },
    });
  });

  test('when upkeep cannot be paid, gold stops at 0 and the newest troop deserts', () => {
    const match = conquestFrom(`cap ${Array(11).fill('w').join('+')} a k`, { red: { gold: 0 } });
    expect(match.endTurn()).toContain('Red’s Archer goes unpaid and deserts.');
    expect([match.side('red').gold, match.kinds('b1').length, match.kinds('d1')]).toEqual([
      0,
      11,
      ['worker'],
    ]);
  });

  test('upkeep that takes the last coin costs no troop', () => {
    const match = conquestFrom('cap+W w', { red: { gold: RULES.units.warrior.upkeep } });
    match.endTurn();
    expect([match.side('red').gold, match.kinds('b1')]).toEqual([0, ['warrior']]);
  });
});

describe('recruiting', () => {
  test('a city recruits one unit a turn, which takes orders from the next', () => {
    const match = conquestFrom('Cap .', rich);
    expect(match.recruit('a1', 'archer')).toEqual(['Capital recruits an Archer.']);
    expect([match.side('blue').gold, match.unit('a1').hp]).toEqual([
      500 - units.archer.cost,
      units.archer.hp,
    ]);
    expect([match.recruit('a1', 'worker'), match.move('a1', 'b1')]).toEqual(['cityBusy', 'unitDone']);
    match.endRound();
    match.move('a1', 'b1');
    match.recruit('a1', 'worker');
    expect([match.kinds('a1'), match.kinds('b1')]).toEqual([['worker'], ['archer']]);
  });

  test('needs gold and a free city of one’s own', () => {
    const match = conquestFrom('Cap City+w city', { blue: { gold: units.warrior.cost - 1 } });
    expect(['a1', 'b1', 'c1'].map((at) => match.recruit(at, 'warrior'))).toEqual([
      'notEnoughGold',
      'cityOccupied',
      'notYourCity',
    ]);
  });

  test('an occupied capital recruits onto a free tile beside it', () => {
    const match = conquestFrom('w Cap+w .', rich);
    match.recruit('b1', 'warrior');
    expect(match.unit('c1').side).toBe('blue');
    expect(conquestFrom('w Cap+w ~', rich).recruit('b1', 'warrior')).toBe('noRoom');
  });

  test('each Settler and each city but the capital makes a Settler dearer', () => {
    expect(priceOf(conquestFrom('Cap City S city s', rich).state, 'blue', 'settler')).toBe(
      units.settler.cost + 2 * RULES.units.settler.surcharge,
    );
  });
});

describe('founding and improving', () => {
  test('a Settler founds a city that recruits from the next turn', () => {
    const match = conquestFrom('Cap . . S', rich);
    expect(match.act('d1')).toEqual(['Blue founds Cholula at d1.']);
    expect([match.kinds('d1'), match.recruit('d1', 'worker')]).toEqual([[], 'cityBusy']);
  });

  test.each([
    ['city . S', 'cityTooClose'],
    ['. . S+Shrine', 'onShrine'],
    ['. . S+w', 'enemyArmy'],
  ])('not at %s', (drawing, code) => {
    expect(conquestFrom(drawing).act('c1')).toBe(code);
  });

  test('civilians work only where they stand, and only if it does something', () => {
    const match = conquestFrom('K+farm . S');
    expect([match.act('a1'), match.act('a1', 'b1'), match.act('c1', 'b1')]).toEqual([
      'alreadyImproved',
      'ownTileOnly',
      'ownTileOnly',
    ]);
  });

  test('a Worker’s jobs are remembered, and the tenth is its last', () => {
    const match = conquestFrom('K . . . . . . . . n');
    for (const [index, column] of [...'abcdefghi'].entries()) {
      match.act(`${column}1`);
      match.endRound();
      match.move(`${column}1`, `${'bcdefghij'[index]}1`);
    }
    expect(match.act('j1')).toEqual([
      'Blue’s Worker builds a mine at j1.',
      'Blue’s Worker has done its last job.',
    ]);
  });
});

describe('factions', () => {
  const bonus = RULES.factions;
  const afterKills = (faction) => {
    const match = conquestFrom('W w:1 W k:1', { blue: { faction, gold: 0 } });
    match.act('a1', 'b1');
    match.act('c1', 'd1');
    return match.side('blue');
  };

  test('Aztecs gain glory for military kills', () => {
    expect(afterKills('aztecs')).toMatchObject({ gold: 0, glory: bonus.aztecs.gloryPerMilitaryKill });
  });

  test('Barbarians plunder every kill', () => {
    expect(afterKills('barbarians')).toMatchObject({ gold: 2 * bonus.barbarians.goldPerKill, glory: 0 });
  });

  test('Greek shrines yield gold', () => {
    expect(
      incomeOf(conquestFrom('Shrine Shrine', { blue: { faction: 'greeks' } }).state, 'blue').gold.shrines,
    ).toBe(2 * bonus.greeks.goldPerShrine);
  });

  test('Roman cities start improved, and their Workers are cheap', () => {
    const match = conquestFrom('S', { blue: { faction: 'romans' } });
    match.act('a1');
    expect([match.state.improved, priceOf(match.state, 'blue', 'worker')]).toEqual([
      { a1: true },
      units.worker.cost - bonus.romans.discount.worker,
    ]);
  });

  test('Sumerian Settlers are cheap', () => {
    expect(priceOf(conquestFrom('Cap').state, 'blue', 'settler')).toBe(
      units.settler.cost - bonus.sumerians.discount.settler,
    );
  });
});

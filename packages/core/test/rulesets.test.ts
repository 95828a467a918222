import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { heroProfile, MONSTER_SKILL_CHANCE, monsterProfile } from '../src/battle/index.ts';
import { incomeOf } from '../src/games/conquest/economy/index.ts';
import { advance, gameOf, MODES, openMatch, RULESETS, WAITS } from '../src/index.ts';
import { ARCHER, SETTLER, WARRIOR, WORKER } from '../src/realm/stats.ts';
import { conquestFrom, positionFrom } from './conquest/conquestFrom.ts';
import { withRuleset } from './withRuleset.ts';

function hashOf(value) {
  const sorted = (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part;
  return createHash('sha256').update(JSON.stringify(value, sorted)).digest('hex').slice(0, 16);
}

// If one of these fails, put the change in a new ruleset. Only a new key, with the value that the old rules
// already played by, is a reason to pin a new hash; the golden matches show whether that is so.
test.each([
  ['hunt', 1, '8997000a99291a5b'],
  ['conquest', 1, '8244171ae5eadea7'],
  ['duel', 1, '5dc1fe75135c0efb'],
  ['conquest', 2, 'df8bbef4c3cf1f56'],
  ['duel', 2, 'c80dd6204d22a42f'],
  ['delve', 1, 'e0dcdf58f4aa2df8'],
])('%s ruleset %i is as it was released', (mode, rules, hash) => {
  expect(hashOf(RULESETS[mode][rules - 1])).toBe(hash);
});

test('so are the numbers that every ruleset shares', () => {
  const { heroes, monsters } = RULESETS.hunt[0];
  expect(hashOf([heroes.map(heroProfile), monsters.map(monsterProfile), MONSTER_SKILL_CHANCE, WAITS])).toBe(
    'e7bd7e6c99c48b55',
  );
});

test.each(MODES)('each %s ruleset has its number, and cannot be changed', (mode) => {
  for (const [place, ruleset] of RULESETS[mode].entries()) {
    expect(ruleset.version).toBe(place + 1);
    expect(() => ruleset.clock.choices.push(1)).toThrow(TypeError);
  }
});

test('no ruleset contradicts the classes that its first four units run on', () => {
  for (const { units } of RULESETS.conquest)
    expect(units).toMatchObject({ warrior: WARRIOR, archer: ARCHER, worker: WORKER, settler: SETTLER });
});

test('a match that names no ruleset has the first, and one that names an unknown one cannot be played', () => {
  expect(gameOf({ mode: 'duel' })).toBe(gameOf({ mode: 'duel', rules: 1 }));
  expect(gameOf({ mode: 'duel' })).not.toBe(gameOf({ mode: 'duel', rules: 2 }));
  expect(() => gameOf({ mode: 'duel', rules: 99 })).toThrow('There is no ruleset 99.');
});

test('any unit with upkeep in its row pays it', () => {
  const rules = withRuleset('conquest', { units: { worker: { upkeep: 5 } } });
  const upkeepUnder = (rules) => incomeOf(positionFrom('Cap K', { rules }), 'blue').gold.upkeep;
  expect([Math.abs(upkeepUnder(1)), upkeepUnder(rules)]).toEqual([0, -5]);
});

test('a unit that a ruleset leaves out cannot be recruited under it', () => {
  const rules = withRuleset('conquest', { units: { archer: null } });
  const match = conquestFrom('Cap .', { rules, blue: { gold: 99 } });
  expect(match.recruit('a1', 'archer')).toBe('notInRules');
  expect(match.recruit('a1', 'warrior')).toHaveLength(1);
});

test('nor can a hero that it leaves out be picked', () => {
  const rules = withRuleset('hunt', { heroes: ['thief'] });
  const actor = { guest: 'guest', name: 'Guest', seat: 0 };
  const { match } = openMatch({ mode: 'hunt', rules, options: {}, listed: false }, '00', [actor]);
  const pick = (hero) => advance(match, actor, { type: 'pick', pick: { hero, name: 'Ada' } });
  expect([pick('warrior').code, pick('thief').ok]).toEqual(['notInRules', true]);
});

test('no Conquest ruleset outgrows what match files and the lair solver allow', () => {
  for (const { gloryGoal = {}, lastRound, fight, wilds } of RULESETS.conquest) {
    // A file holds no goal over 1,000.
    expect(Math.max(...Object.values(gloryGoal))).toBeLessThanOrEqual(500);
    expect(wilds?.kinds.dragon.hp ?? 0).toBeLessThanOrEqual(1000);
    expect(lastRound).toBeLessThan(99);
    expect(fight.rounds).toBeLessThanOrEqual(10);
  }
});

import { describe, expect, test } from 'vitest';
import { FACES } from '../../src/fight/index.ts';
import {
  describeDuelAction,
  duelActionOf,
  foreseeTake,
  legalTakes,
} from '../../src/games/duel/pool/index.ts';
import { POOL_DUEL_RULESETS } from '../../src/games/duel/pool/rules/rulesets.ts';
import { duelOf } from './duelOf.ts';

// The real cards, held to their own data. What each effect does is in effects.test.ts.

const TOLD_AS = {
  strike: 'hurt',
  pay: 'hurt',
  guard: 'guarded',
  heal: 'regained',
  afflict: 'afflicted',
  bank: 'banked',
};

describe.each(POOL_DUEL_RULESETS)('ruleset $version', (rules) => {
  const cards = [
    ...Object.keys(rules.heroes).flatMap((kind) => ['attack', 'guard', 'skill'].map((id) => [kind, id])),
    ...Object.keys(rules.techniques).map((id) => ['warrior', id]),
  ];

  test.each(cards)(
    'the %s’s %s takes its faces, does each thing on its card, and says how much',
    (kind, id) => {
      const action = duelActionOf(rules, kind, id);
      const sturdy = { hp: 900, maxHP: 1000 };
      const techniques = id in rules.techniques ? [id] : [];
      const { state } = duelOf({ dice: FACES, ada: { ...sturdy, kind, techniques }, bob: sturdy });
      const takes = legalTakes(rules, state).filter((take) => take.action === id);
      expect(takes.map(({ die }) => die)).toEqual([...action.faces].sort());

      const text = describeDuelAction(action);
      expect(text).toMatch(/^[A-Z\d][^.]*(\.\d[^.]*)*\.$/);
      expect(text).not.toMatch(/undefined|NaN|round|monster|\bits\b/);
      const told = action.effects.flatMap(({ type, times = 1 }) =>
        Array(times).fill(TOLD_AS[type] ?? 'diceChanged'),
      );
      for (const take of takes) {
        const [, ...events] = foreseeTake(rules, state, take).events;
        expect(events.map(({ type }) => type)).toEqual([...told, ...(action.swift ? ['takesAgain'] : [])]);
        const [first] = action.effects;
        if ('base' in first && first.type !== 'afflict' && (first.per ?? 'die') === 'die')
          expect(describeDuelAction(action, { face: take.die })).toContain(
            `${events[0].lost ?? events[0].amount} `,
          );
      }
    },
  );

  test('any die can be taken for Guard, so no hero is ever left without a take', () => {
    for (const { guard } of Object.values(rules.heroes)) {
      expect(guard.faces).toEqual(FACES);
      expect(guard.effects.map(({ type }) => type)).not.toContain('pay');
    }
  });

  test('Attack and Guard add no dice, so every pool runs out', () => {
    const effects = Object.values(rules.heroes).flatMap(({ attack, guard }) => [
      ...attack.effects,
      ...guard.effects,
    ]);
    expect(effects.filter(({ type }) => ['gain', 'reshape', 'bank'].includes(type))).toEqual([]);
  });

  test('the deck lasts to the draft of the last bout', () => {
    const drafted = 2 * (2 * rules.boutsToWin - 2);
    expect(rules.laidOut).toBeGreaterThanOrEqual(2);
    expect(Object.keys(rules.techniques).length).toBeGreaterThanOrEqual(drafted + rules.laidOut);
  });
});

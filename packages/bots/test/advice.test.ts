import { viewOf } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import { perilsOf, threatsTo } from '@lairlands/core/conquest/advice';
import { expect, test } from 'vitest';
import { botMatch } from './botMatch.ts';

/** `ADVICE_MATCHES=100` plays more, and prints how often the warning shows. */
const MATCHES = Number(process.env.ADVICE_MATCHES ?? 6);

const isImminent = ({ type, after, turnsLeft }) =>
  type === 'siege' ? turnsLeft === 1 : type !== 'seizure' && after !== 'ownNextTurn';

test.each([
  [1, false, 0.02],
  [1, true, 0.05],
  // Of a side's 18 turns, two can be followed by a defeat on glory.
  [2, false, 0.05],
  [2, true, 0.05],
])(
  'no match is lost unwarned, and few turns warn in vain (ruleset %i, fog: %s)',
  (rules, fog, mostInVain) => {
    const count = { turns: 0, warned: 0, early: 0, remote: 0, lost: 0, lostOnRemote: 0 };
    for (let seed = 1; seed <= MATCHES; seed++) {
      const levels = ['knight', seed % 2 ? 'squire' : 'knight'];
      const steps = [...botMatch(seed, { size: [11, 13, 17][seed % 3], fog, rules }, levels)];
      const [warned, remote] = [[], []];
      steps.forEach(({ order, seat }, index) => {
        if (order?.type !== 'endTurn') return;
        const perils = perilsOf(viewOf(steps[index - 1].match, seat).game, sideOf(seat));
        warned[seat] = perils.some(isImminent);
        remote[seat] = perils.filter(isImminent).every((peril) => peril.remote);
        count.turns++;
        if (warned[seat]) count[remote[seat] ? 'remote' : 'warned']++;
        else if (perils.some(({ after, remote }) => after === 'ownNextTurn' && !remote)) count.early++;
      });
      const { winner } = steps.at(-1).match.outcome;
      if (winner === undefined) continue;
      count[remote[1 - winner] ? 'lostOnRemote' : 'lost']++;
      expect(warned[1 - winner], `seed ${seed}`).toBe(true);
    }
    if (process.env.ADVICE_MATCHES) console.info({ rules, fog, ...count });
    expect((count.warned - count.lost) / count.turns).toBeLessThan(mostInVain);
  },
  MATCHES * 20_000,
);

test('in the open, no blow of a whole match lands on a tile that was shown safe', () => {
  for (let seed = 1; seed <= MATCHES; seed++) {
    const steps = [...botMatch(seed, { size: 11, rules: 1 + (seed % 2) }, ['knight', 'knight'])];
    const threats = {};
    steps.forEach(({ order, seat, events }, index) => {
      if (order?.type === 'endTurn')
        threats[sideOf(seat)] = threatsTo(steps[index - 1].match.game, sideOf(seat));
      for (const { type, unit, target = unit } of events) {
        if ((type === 'struck' || type === 'mauled') && threats[target.side])
          expect(threats[target.side], `seed ${seed}`).toContain(target.at);
      }
    });
  }
});

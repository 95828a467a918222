import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HERO_KINDS } from '../../src/battle/index.ts';
import {
  costOfEnding,
  endRound,
  FOES,
  foreseeSpend,
  intentOf,
  legalSpends,
  RELICS,
  spendDie,
  TECHNIQUES,
} from '../../src/fight/index.ts';
import { FairDice, oneOf } from '../../src/index.ts';
import { fightOf, rules } from './fightOf.ts';

const fights = fc.record({
  hero: fc.constantFrom(...HERO_KINDS),
  knows: fc.shuffledSubarray([...TECHNIQUES], { maxLength: 3 }),
  relics: fc.shuffledSubarray([...RELICS], { maxLength: 6 }),
  against: fc.array(fc.constantFrom(...FOES), { minLength: 1, maxLength: 3 }),
  own: fc.constant({ hp: 400, maxHP: 400, startHP: 400 }),
});

/** Plays random fights, and shows each spend and each end of a round to `check`. */
function everyStep(check) {
  const property = fc.property(fights, fc.nat(), (setup, seed) => {
    const dice = new FairDice(String(seed));
    for (let fight = fightOf(setup).state; fight.result === 'undecided'; ) {
      const spends = legalSpends(rules, fight);
      const spend = spends.length > 0 && dice.chance(0.9) ? oneOf(dice, spends) : undefined;
      const step = spend ? spendDie(rules, fight, spend, dice) : endRound(rules, fight, dice);
      check(fight, spend, step);
      ({ fight } = step);
    }
  });
  fc.assert(property, { seed: 2026, numRuns: 100 });
}

test('a spend does to every fighter just what was foreseen', () => {
  everyStep((before, spend, { fight: { hero, foes } }) => {
    if (spend) expect(foreseeSpend(rules, before, spend).fight).toMatchObject({ hero, foes });
  });
});

test('ending a round costs what was shown', () => {
  everyStep((before, spend, { events }) => {
    if (spend) return;
    const lost = events.reduce(
      (sum, event) => sum + (event.type === 'hurt' && event.who === 'hero' ? event.lost : 0),
      0,
    );
    expect(costOfEnding(rules, before)).toBe(Math.min(lost, before.hero.hp));
  });
});

test('each blow of a monster that acts is the number that its intent showed', () => {
  let blows = 0;
  everyStep((before, _, { events }) => {
    let actor = -1;
    for (const event of events) {
      if (event.type === 'acted') actor = event.who;
      // A Mimic's bite back is its trick, and a last blow takes only what HP is left.
      if (event.type === 'trickWorked') actor = -1;
      if (event.type !== 'hurt' || event.who !== 'hero' || event.by !== actor || event.hp === 0) continue;
      const shown = intentOf(rules, before, before.foes[actor]).effects.find(({ type }) => type === 'strike');
      expect(event.lost + event.blocked).toBe(shown.base);
      blows++;
    }
  });
  expect(blows).toBeGreaterThan(500);
});

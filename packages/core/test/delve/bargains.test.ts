import { expect, test } from 'vitest';
import { describeOffer } from '../../src/games/delve/index.ts';
import { runOf } from './runOf.ts';

/** What the card says, and then what the hero has afterwards or why it is refused. */
function strike(bargain, setup, relic) {
  const offer = { type: 'bargain', bargain, relic };
  const table = runOf({
    gold: 100,
    hero: { hp: 100 },
    ...setup,
    stage: { type: 'shrine', offers: [offer], picks: 1 },
  });
  const card = describeOffer(table.run, offer);
  const refused = table.take('bargain');
  const { hero, gold } = table.run;
  const kit = [...hero.kit.relics, ...hero.kit.sharpened.map((action) => `sharp ${action}`)];
  return refused ?? `${card} → ${[`${hero.hp}/${hero.maxHP} HP`, `${gold} gold`, ...kit].join(', ')}`;
}

test('Blood pact trades full HP for the relic shown', () => {
  expect(strike('bloodPact', {}, 'anchor')).toMatchInlineSnapshot(
    `"Give 15 max HP. Get Anchor. → 100/110 HP, 100 gold, anchor"`,
  );
});

test('Gilded idol trades HP for gold, but never the last HP', () => {
  expect(strike('gildedIdol')).toMatchInlineSnapshot(`"Give 18 HP. Get 70 gold. → 82/125 HP, 170 gold"`);
  expect(strike('gildedIdol', { hero: { hp: 5 } })).toBe('cannotBear');
});

test('Tithe trades gold for full health', () => {
  expect(strike('tithe')).toMatchInlineSnapshot(`"Give 50 gold. Get full health. → 125/125 HP, 50 gold"`);
  expect(strike('tithe', { gold: 10 })).toBe('cannotBear');
});

test('Iron oath trades HP for a sharper Attack and Guard', () => {
  expect(strike('ironOath')).toMatchInlineSnapshot(
    `"Give 40 HP. Get Attack and Guard sharpened. → 60/125 HP, 100 gold, sharp attack, sharp guard"`,
  );
});

test('Grave price trades much full HP for the Bone die', () => {
  expect(strike('gravePrice')).toMatchInlineSnapshot(
    `"Give 45 max HP. Get Bone die. → 80/80 HP, 100 gold, boneDie"`,
  );
});

test('Offering trades the oldest relic for sharper techniques', () => {
  const kit = { relics: ['hook', 'fang'], techniques: ['bash', 'roar'] };
  expect(strike('offering', { kit })).toMatchInlineSnapshot(
    `"Give your oldest relic. Get all your techniques sharpened. → 100/125 HP, 100 gold, fang, sharp bash, sharp roar"`,
  );
  expect(strike('offering')).toBe('cannotBear');
});

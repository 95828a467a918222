import type { ConquestRules } from '../Ruleset.ts';

export const ART_ROWS: ConquestRules['arts'] = {
  spears: { title: 'Spears', age: 1, cost: 16, perks: [] },
  irrigation: {
    title: 'Irrigation',
    age: 1,
    cost: 40,
    perks: [{ type: 'yield', source: 'plains', gold: 1 }],
  },
  woodcraft: {
    title: 'Woodcraft',
    age: 1,
    cost: 25,
    perks: [
      { type: 'trails' },
      { type: 'cover', factor: 0.75, on: 'forest' },
      { type: 'yield', source: 'forest', gold: 1 },
    ],
  },
  fletching: { title: 'Fletching', age: 1, cost: 14, perks: [{ type: 'force', factor: 1.3, of: ['bow'] }] },
  medicine: { title: 'Medicine', age: 1, cost: 19, perks: [{ type: 'rest', amount: 20 }] },

  riding: { title: 'Riding', age: 2, cost: 20, perks: [] },
  walls: { title: 'Walls', age: 2, cost: 28, perks: [{ type: 'cover', factor: 0.6, on: 'city' }] },
  roads: { title: 'Roads', age: 2, cost: 24, perks: [{ type: 'stride', on: 'ownHalf' }] },
  bronze: {
    title: 'Bronze arms',
    age: 2,
    cost: 32,
    perks: [{ type: 'force', factor: 1.25, of: ['foot', 'spear'] }],
  },
  markets: { title: 'Markets', age: 2, cost: 26, perks: [{ type: 'yield', source: 'city', gold: 2 }] },

  engineering: { title: 'Engineering', age: 3, cost: 8, perks: [] },
  mail: { title: 'Iron mail', age: 3, cost: 45, perks: [{ type: 'cover', factor: 0.8 }] },
  tactics: { title: 'Tactics', age: 3, cost: 38, perks: [{ type: 'force', factor: 1.3, when: 'flanking' }] },
  monsterLore: {
    title: 'Monster lore',
    age: 3,
    cost: 34,
    perks: [{ type: 'force', factor: 1.6, when: 'wilds' }],
  },
  conscription: { title: 'Conscription', age: 3, cost: 30, perks: [{ type: 'thrift', share: 0.35 }] },
};

import { FIRST_FIGHT } from '../../../fight/cards/first.ts';
import { DAY } from '../../../time.ts';
import { frozen } from '../../Ruleset.ts';
import type { DelveRules, Depth } from './Ruleset.ts';

const USUAL: Depth = { title: 'Usual', health: 1, force: 1, rageFrom: 7, ambush: false, rest: 0.5 };
const RESTLESS: Depth = { ...USUAL, title: 'Restless', rageFrom: 5 };
const COLD: Depth = { ...RESTLESS, title: 'Cold', rest: 0.25 };

export const FIRST_DELVE: DelveRules = frozen({
  version: 1,
  clock: { choices: [0], usual: 0, abandonedAfter: 7 * DAY },
  fight: FIRST_FIGHT,
  floors: [
    {
      id: 'warrens',
      title: 'The Warrens',
      opening: [['ogre'], ['spider', 'sporeling'], ['gremlin', 'sporeling'], ['gremlin', 'gremlin']],
      bands: [
        ['spider', 'gremlin'],
        ['ogre', 'sporeling'],
        ['spider', 'spider'],
        ['gremlin', 'sporeling', 'gremlin'],
        ['sporeling', 'spider', 'sporeling'],
      ],
      hard: [
        ['spider', 'ogre', 'sporeling'],
        ['ogre', 'ogre'],
        ['gremlin', 'spider', 'gremlin'],
      ],
      boss: ['gremlinKing', 'gremlin'],
    },
    {
      id: 'crypt',
      title: 'The Crypt',
      opening: [
        ['skeleton', 'skeleton'],
        ['wraith', 'cultist'],
        ['skeleton', 'wraith'],
      ],
      bands: [
        ['mimic', 'cultist'],
        ['wraith', 'mimic'],
        ['skeleton', 'cultist', 'skeleton'],
        ['wraith', 'skeleton', 'cultist'],
        ['mimic', 'skeleton'],
      ],
      hard: [
        ['mimic', 'wraith', 'cultist'],
        ['wraith', 'skeleton', 'wraith'],
        ['cultist', 'mimic', 'skeleton'],
      ],
      boss: ['lich'],
    },
    {
      id: 'forge',
      title: 'The Forge',
      opening: [
        ['hound', 'imp'],
        ['cinder', 'golem'],
        ['imp', 'cinder', 'imp'],
      ],
      bands: [
        ['golem', 'imp'],
        ['hound', 'hound'],
        ['hound', 'cinder', 'imp'],
        ['cinder', 'cinder', 'hound'],
        ['golem', 'hound'],
      ],
      hard: [
        ['golem', 'cinder', 'hound'],
        ['imp', 'golem', 'imp'],
        ['hound', 'imp', 'hound'],
      ],
      boss: ['dragon'],
    },
  ],
  rows: [
    [['fight', 'fight', 'fight']],
    [
      ['fight', 'fight', 'shrine'],
      ['fight', 'shrine', 'hard'],
    ],
    [
      ['fight', 'hard', 'camp'],
      ['fight', 'fight', 'trader'],
    ],
    [
      ['fight', 'hard', 'shrine'],
      ['fight', 'hard', 'fight'],
    ],
    [['camp', 'trader', 'camp']],
  ],
  depths: [
    { ...USUAL, title: 'Gentle', health: 0.85, force: 0.75 },
    USUAL,
    RESTLESS,
    COLD,
    { ...COLD, title: 'Ambush', ambush: true },
  ],
  usualDepth: 2,
  bargains: {
    bloodPact: { title: 'Blood pact', give: [{ type: 'maxHP', amount: -15 }], get: [{ type: 'relic' }] },
    gildedIdol: {
      title: 'Gilded idol',
      give: [{ type: 'hp', amount: -18 }],
      get: [{ type: 'gold', amount: 70 }],
    },
    tithe: {
      title: 'Tithe',
      give: [{ type: 'gold', amount: -50 }],
      get: [{ type: 'fullHP' }],
    },
    ironOath: { title: 'Iron oath', give: [{ type: 'hp', amount: -40 }], get: [{ type: 'sharpenBasics' }] },
    gravePrice: {
      title: 'Grave price',
      give: [{ type: 'maxHP', amount: -45 }],
      get: [{ type: 'relic', relic: 'boneDie' }],
    },
    offering: {
      title: 'Offering',
      give: [{ type: 'loseOldestRelic' }],
      get: [{ type: 'sharpenTechniques' }],
    },
  },
  mostTechniques: 3,
  offers: { techniques: 3, hardRelics: 1, bossRelics: 3 },
  gold: { start: 20, fight: 20, hard: 35, boss: 50 },
  trader: {
    techniques: 2,
    relics: 2,
    healing: 40,
    prices: { technique: 30, relic: 90, heal: 30, sharpen: 50 },
  },
  stairs: { maxHP: 10, rest: 0.8 },
  score: { room: 100, hard: 50, win: 500 },
  undosPerFight: 100,
});

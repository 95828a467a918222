import { FIRST_FIGHT } from '../../../../fight/cards/first.ts';
import { frozen } from '../../../Ruleset.ts';
import { FIRST_CONQUEST as FIRST } from '../first.ts';
import type { ConquestRules } from '../Ruleset.ts';
import { ART_ROWS } from './arts.ts';
import { GIFTS } from './gifts.ts';

const { gloryGoal, ...KEPT } = FIRST;
const SOLDIER = { rest: 10, sight: 2, surcharge: 0, upkeep: 2, range: 1 };

export const SECOND_CONQUEST: ConquestRules = frozen({
  ...KEPT,
  version: 2,
  lastRound: 18,
  ages: {
    rounds: 6,
    list: [
      {
        title: 'Stone',
        worth: 1,
        trials: ['centre', 'highlands', 'cities', 'fields', 'hunt', 'muster'],
      },
      {
        title: 'Bronze',
        worth: 2,
        trials: ['centre', 'cities', 'fields', 'hunt', 'champion', 'learning'],
      },
      {
        title: 'Iron',
        worth: 3,
        trials: ['centre', 'invasion', 'highlands', 'slaughter', 'champion', 'muster'],
      },
    ],
    trialsEach: 2,
    prize: 18,
    decisiveLead: 120,
  },
  map: {
    ...FIRST.map,
    // The pair on the contested flanks comes last, and so opens late.
    lairSites: {
      11: FIRST.map.lairSites[11],
      13: [
        ['b7', 'c7'],
        ['g2', 'h2'],
        ['k3', 'k4', 'j3'],
      ],
      17: [
        ['c7', 'd7', 'c8'],
        ['h3', 'i3', 'h4'],
        ['m4', 'm5', 'l5'],
      ],
    },
  },
  lateLairs: 7,
  start: { ...FIRST.start, gold: 25, secondPlayerGold: 29 },
  gold: { capital: 11, city: 5, plains: 1, hills: 2, forest: 1 },
  glory: { city: 0, shrine: 1, fallenHero: 2, kill: 3 },
  units: {
    ...FIRST.units,
    warrior: { ...FIRST.units.warrior, cost: 28 },
    archer: { ...FIRST.units.archer, cost: 35 },
    settler: { ...FIRST.units.settler, cost: 15, surcharge: 5 },
    spearman: { ...SOLDIER, needs: 'spears', cost: 20, hp: 55, moves: 1, attack: 20, armor: 25 },
    rider: {
      ...SOLDIER,
      needs: 'riding',
      cost: 35,
      hp: 50,
      moves: 3,
      attack: 24,
      armor: 10,
      sight: 3,
      upkeep: 3,
    },
    catapult: {
      ...SOLDIER,
      needs: 'engineering',
      cost: 30,
      hp: 30,
      moves: 1,
      attack: 32,
      range: 3,
      armor: 0,
      sight: 3,
      siege: 0.5,
    },
    jaguar: { ...SOLDIER, faction: 'aztecs', cost: 30, hp: 52, moves: 2, attack: 24, armor: 20, feeds: 30 },
    reaver: {
      ...SOLDIER,
      faction: 'barbarians',
      cost: 32,
      hp: 52,
      moves: 2,
      attack: 22,
      armor: 10,
      sight: 3,
      pillage: 12,
    },
    hoplite: {
      ...SOLDIER,
      faction: 'greeks',
      cost: 26,
      hp: 60,
      moves: 1,
      attack: 22,
      armor: 40,
      phalanx: 1.35,
    },
    legionary: { ...SOLDIER, faction: 'romans', cost: 28, hp: 60, moves: 1, attack: 24, armor: 40 },
    warCart: {
      ...SOLDIER,
      faction: 'sumerians',
      cost: 30,
      hp: 50,
      moves: 3,
      attack: 20,
      armor: 50,
      sight: 4,
      upkeep: 3,
    },
  },
  counters: {
    horse: { bow: 1.5, engine: 1.5, civilian: 1.5 },
    spear: { horse: 2.2 },
    bow: { spear: 1.3 },
    foot: { spear: 1.3, bow: 1.3 },
  },
  overreach: { soldiers: 6, upkeep: 5 },
  arts: ART_ROWS,
  catchUp: 0.5,
  factions: {
    aztecs: { gloryPerMilitaryKill: 1 },
    barbarians: { goldPerKill: 4, discount: { settler: 6 } },
    greeks: { goldPerShrine: 2 },
    romans: { ...FIRST.factions.romans, discount: { worker: 9 } },
    sumerians: { discount: { settler: 5 } },
  },
  decrees: {
    aztecs: { title: 'Sacrifice', deed: { type: 'sacrifice' }, perks: [{ type: 'force', factor: 1.75 }] },
    barbarians: { title: 'Horde', perks: [{ type: 'stride' }] },
    greeks: { title: 'Oracle', deed: { type: 'oracle', share: 0.5 }, perks: [] },
    romans: { title: 'Levy', perks: [{ type: 'levy' }, { type: 'thrift', share: 0.1 }] },
    sumerians: { title: 'Harvest', deed: { type: 'harvest', times: 2 }, perks: [] },
  },
  heroes: {
    warrior: { ...FIRST.heroes.warrior, attack: 26, armor: 12, sight: 3 },
    sorceress: { ...FIRST.heroes.sorceress, armor: 50, attack: 27, sight: 4 },
    thief: {
      ...FIRST.heroes.thief,
      attack: 19,
      skill: { type: 'strike', damage: 19, again: true },
    },
    paladin: {
      ...FIRST.heroes.paladin,
      attack: 28,
      armor: 50,
      sight: 3,
      skill: { type: 'strike', damage: 55, cost: 15 },
    },
  },
  lairs: {
    ogre: { gold: 35, glory: 8 },
    gremlin: { gold: 15, glory: 3 },
    skeleton: { gold: 20, glory: 5 },
  },
  centreLair: { monster: 'ogre', opens: 7 },
  fight: { rounds: 2, seconds: 60 },
  forays: {
    cards: FIRST_FIGHT,
    hardship: { health: 1.5, force: 1.25, rageFrom: 8, ambush: false },
    gifts: GIFTS,
  },
  wilds: {
    kinds: {
      gremlin: { hp: 35, attack: 14, moves: 2, glory: 1 },
      skeleton: { hp: 50, attack: 18, moves: 2, glory: 2 },
      ogre: { hp: 80, attack: 26, moves: 1, glory: 3 },
      dragon: { hp: 450, attack: 18, moves: 1, glory: 30 },
    },
    plunder: 10,
    hoard: 50,
  },
  standingOrders: true,
});

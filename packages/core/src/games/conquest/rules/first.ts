import { heroProfile } from '../../../battle/roster.ts';
import { ARCHER, SETTLER, WARRIOR, WORKER } from '../../../realm/stats.ts';
import { DAY, SECOND } from '../../../time.ts';
import { frozen } from '../../Ruleset.ts';
import type { ConquestRules } from './Ruleset.ts';

const RECRUIT = { rest: 10, sight: 2, surcharge: 0 };
const SOLDIER = { ...RECRUIT, upkeep: 2 };
const CIVILIAN = { ...RECRUIT, upkeep: 0, attack: 0, range: 0, armor: 0 };
const HERO = { rest: 30, sight: 2, upkeep: 0 };

/** Released, and so never to be changed. */
export const FIRST_CONQUEST = frozen({
  version: 1,
  clock: { choices: [60, 120, 300, DAY / SECOND, 0], usual: 120, abandonedAfter: 7 * DAY },
  gloryGoal: { 11: 150, 13: 170, 17: 220 },
  lastRound: 30,
  siegeTurns: 2,
  map: {
    capital: 'c3',
    // One near home, and the rest on the contested flanks.
    lairSites: {
      11: [
        ['b6', 'c6', 'f2'],
        ['i2', 'i3', 'j2', 'j3'],
      ],
      13: [
        ['b7', 'c7', 'g2', 'g3'],
        ['j3', 'k2', 'k3', 'k4', 'l2'],
      ],
      17: [
        ['c7', 'd7', 'g3', 'g4'],
        ['n3', 'o3', 'o4', 'p2'],
        ['c11', 'd11', 'e11'],
      ],
    },
    shares: { water: 0.15, mountains: 0.07, hills: 0.13, forest: 0.24 },
  },
  start: {
    gold: 20,
    secondPlayerGold: 10,
    units: [
      { kind: 'hero', place: 0 },
      { kind: 'warrior', place: 1 },
      { kind: 'worker', place: 4 },
      { kind: 'settler', place: 3 },
    ],
  },
  gold: { capital: 8, city: 4, plains: 1, hills: 2, forest: 1 },
  glory: { city: 2, shrine: 3, fallenHero: 3 },
  citySpacing: 3,
  placeSight: 2,
  units: {
    warrior: { ...SOLDIER, ...WARRIOR, hp: 60, cost: 20 },
    archer: { ...SOLDIER, ...ARCHER, hp: 35, cost: 30 },
    worker: { ...CIVILIAN, ...WORKER, hp: 20, cost: 15 },
    settler: { ...CIVILIAN, ...SETTLER, hp: 20, cost: 25, surcharge: 10 },
  },
  factions: {
    aztecs: { gloryPerMilitaryKill: 2 },
    barbarians: { goldPerKill: 14 },
    greeks: { goldPerShrine: 4 },
    romans: { citiesStartImproved: true, discount: { worker: 5 } },
    sumerians: { discount: { settler: 10 } },
  },
  // The better a hero is in a lair, where the numbers are fixed, the less it brings to the map.
  heroes: {
    warrior: {
      ...HERO,
      hp: heroProfile('warrior').hitPoints,
      moves: 2,
      attack: 20,
      range: 1,
      armor: 0,
      skill: { type: 'strike', damage: 40 },
    },
    sorceress: {
      ...HERO,
      hp: heroProfile('sorceress').hitPoints,
      moves: 2,
      attack: 29,
      range: 2,
      armor: 20,
      skill: { type: 'mend', amount: 50 },
    },
    thief: {
      ...HERO,
      hp: heroProfile('thief').hitPoints,
      moves: 3,
      attack: 16,
      range: 1,
      armor: 0,
      sight: 3,
      skill: { type: 'strike', damage: 16, again: true },
    },
    paladin: {
      ...HERO,
      hp: heroProfile('paladin').hitPoints,
      moves: 2,
      attack: 32,
      range: 1,
      armor: 65,
      skill: { type: 'strike', damage: 65, cost: 15 },
    },
  },
  skillWait: 3,
  heroReturn: { wait: 3, health: 0.5 },
  lairs: {
    ogre: { gold: 20, glory: 6 },
    gremlin: { gold: 10, glory: 2 },
    skeleton: { gold: 15, glory: 3 },
  },
  centreLair: { monster: 'ogre', opens: 6 },
  fight: { rounds: 3, seconds: 30 },
  undosPerTurn: 100,
  delayRounds: 3,
} as const satisfies ConquestRules);

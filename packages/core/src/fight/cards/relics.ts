import type { Effect } from '../Effect.ts';
import type { FightRules, Power, Trigger } from '../FightRules.ts';
import { afflict, guard, heal, strike } from './shorthand.ts';

function on(when: Trigger, ...effects: Effect[]): Power {
  return { type: 'trigger', when, effects };
}

export const RELIC_CARDS: FightRules['relics'] = {
  horseshoe: { title: 'Horseshoe', power: { type: 'countsAs', action: 'guard', faces: [1], as: 6 } },
  loadedDie: { title: 'Loaded die', power: { type: 'countsAs', action: 'attack', faces: [1, 2], as: 5 } },
  twinCoin: { title: 'Twin coins', power: on('pair', strike(12, { on: 'foes' })) },
  ladder: { title: 'Rope ladder', power: on('stair', guard(8)) },
  hourglass: { title: 'Hourglass', power: { type: 'quickens' } },
  pouch: { title: 'Dice pouch', power: { type: 'keepsDie' } },
  anchor: { title: 'Anchor', power: { type: 'keepsGuard' } },
  hook: { title: 'Butcher’s hook', power: { type: 'spills' } },
  trophy: { title: 'Trophy skull', power: on('kill', { type: 'roll' }) },
  feather: { title: 'Phoenix feather', power: { type: 'revives', hp: 40 } },
  warHorn: { title: 'War horn', power: on('fightBegins', afflict('open', 1, { on: 'foes' })) },
  emberRing: { title: 'Ember ring', power: on('six', afflict('burning', 9, { on: 'foes' })) },
  fang: { title: 'Serpent fang', power: on('attack', afflict('poisoned', 4)) },
  mirror: { title: 'Mirror shield', power: on('blocked', strike(22)) },
  leech: { title: 'Leech jar', power: on('kill', heal(12)) },
  boots: { title: 'Swift boots', power: on('fightBegins', { type: 'roll' }) },
  chalice: { title: 'Blood chalice', power: on('bled', { type: 'roll' }) },
  skeletonKey: { title: 'Skeleton key', power: { type: 'widens' } },
  bedroll: { title: 'Bedroll', power: { type: 'campsTwice' } },
  whetstone: { title: 'Whetstone', power: { type: 'learnsSharp' } },
  boneDie: { title: 'Bone die', power: on('roundBegins', { type: 'gain', faces: [1] }) },
};

export const CONDITIONS = ['open', 'weak', 'stunned', 'burning', 'poisoned', 'barbed'] as const;

export const TECHNIQUES = [
  ...['sunder', 'bash', 'cleave', 'execute', 'roar', 'windUp', 'riposte'],
  ...['kindle', 'fireball', 'combust', 'frostNova', 'iceLance', 'invert', 'fission'],
  ...['envenom', 'miasma', 'fester', 'flurry', 'backstab', 'sleight', 'vanish'],
  ...['shieldSlam', 'bastion', 'retribution', 'consecrate', 'layOnHands', 'fervour', 'reckoning'],
  ...['parry', 'gamble', 'hamstring', 'focus'],
] as const;

export const ACTIONS = ['attack', 'guard', 'skill', ...TECHNIQUES] as const;

export const RELICS = [
  ...['horseshoe', 'loadedDie', 'twinCoin', 'ladder', 'hourglass', 'pouch', 'anchor'],
  ...['hook', 'trophy', 'feather', 'warHorn', 'emberRing', 'fang', 'mirror'],
  ...['leech', 'boots', 'chalice', 'skeletonKey', 'bedroll', 'whetstone', 'boneDie'],
] as const;

export const FOES = [
  ...['gremlin', 'ogre', 'spider', 'sporeling', 'gremlinKing'],
  ...['skeleton', 'wraith', 'cultist', 'mimic', 'lich'],
  ...['imp', 'golem', 'hound', 'cinder', 'dragon'],
] as const;

export type Condition = (typeof CONDITIONS)[number];
export type Technique = (typeof TECHNIQUES)[number];
export type ActionId = (typeof ACTIONS)[number];
export type Relic = (typeof RELICS)[number];
export type FoeKind = (typeof FOES)[number];

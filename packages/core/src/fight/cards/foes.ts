import type { Effect } from '../Effect.ts';
import type { FightRules, Intent } from '../FightRules.ts';
import { afflict, guard, heal, strike } from './shorthand.ts';

function intent(title: string, ...effects: Effect[]): Intent {
  return { title, effects };
}

export const FOE_CARDS: FightRules['foes'] = {
  gremlin: {
    title: 'Gremlin',
    names: ['Snik', 'Fizzle', 'Nib', 'Skrit', 'Twitch', 'Gribble'],
    hp: 85,
    pattern: [
      intent('Frenzy', strike(12, { times: 2 })),
      intent('Filch', strike(8), { type: 'tire' }),
      intent('Stab', strike(20)),
    ],
    trick: { title: 'Mends', type: 'mends', amount: 20 },
  },
  ogre: {
    title: 'Ogre',
    names: ['Grulda', 'Morgrub', 'Thokk', 'Bolgra', 'Urzog'],
    hp: 260,
    pattern: [intent('Club', strike(32)), intent('Wind up'), intent('Smash', strike(72))],
    trick: { title: 'Top-heavy', type: 'staggers', intent: 'Smash', amount: 100 },
  },
  spider: {
    title: 'Spider',
    names: ['Silka', 'Eightleg', 'Vex', 'Skitter', 'Widow'],
    hp: 130,
    pattern: [
      intent('Bite', strike(24)),
      intent('Web', strike(10), { type: 'hex' }),
      intent('Lunge', strike(32)),
    ],
    trick: { title: 'Venom', type: 'venom', amount: 2 },
  },
  sporeling: {
    title: 'Sporeling',
    names: ['Puff', 'Morel', 'Button', 'Mildew', 'Truffle'],
    hp: 75,
    pattern: [
      intent('Butt', strike(16)),
      intent('Thicket', guard(25, { on: 'friends' })),
      intent('Nourish', strike(10), heal(20, { on: 'friends' })),
    ],
    trick: { title: 'Spores', type: 'bursts', effects: [afflict('weak', 1)] },
  },
  gremlinKing: {
    title: 'Gremlin King',
    names: ['King Snag'],
    hp: 440,
    boss: true,
    pattern: [
      intent('Sceptre', strike(30)),
      intent('Tantrum', strike(16, { times: 3 })),
      intent('Decree', strike(16), { type: 'strengthen', base: 3, on: 'friends' }),
      intent('Whistle', { type: 'summon', kind: 'gremlin' }),
    ],
    trick: { title: 'Hides behind his court', type: 'court' },
  },

  skeleton: {
    title: 'Skeleton',
    names: ['Marrow', 'Rattle', 'Knuckles', 'Old Shin', 'Sir Tibia'],
    hp: 150,
    pattern: [intent('Slash', strike(30)), intent('Shield', guard(50)), intent('Drain', strike(40))],
    trick: { title: 'Drains', type: 'drains' },
  },
  wraith: {
    title: 'Wraith',
    names: ['Sorrow', 'Hush', 'Pale Agnes', 'Sigh', 'Dirge'],
    hp: 135,
    pattern: [
      intent('Touch', strike(26)),
      intent('Chill', strike(12), afflict('weak', 1)),
      intent('Wail', strike(38)),
    ],
    trick: { title: 'Half there', type: 'phases' },
  },
  cultist: {
    title: 'Cultist',
    names: ['Brother Ash', 'Sister Rue', 'Vesper', 'Malachy', 'Tallow'],
    hp: 130,
    pattern: [intent('Knife', strike(16)), intent('Ward', guard(35))],
    trick: { title: 'Chants', type: 'zeal', amount: 5 },
  },
  mimic: {
    title: 'Mimic',
    names: ['Hinge', 'Coffer', 'Latch', 'Keepsake'],
    hp: 250,
    pattern: [
      intent('Snap', strike(24)),
      intent('Gape', afflict('open', 1, { on: 'self' })),
      intent('Devour', strike(62)),
    ],
    trick: { title: 'Bites back', type: 'lurks', amount: 7 },
  },
  lich: {
    title: 'Lich',
    names: ['Morvath'],
    hp: 640,
    boss: true,
    pattern: [
      intent('Bolt', strike(40)),
      intent('Raise dead', { type: 'summon', kind: 'skeleton' }),
      intent('Curse', strike(24), { type: 'hex' }),
      intent('Bone ward', strike(24), guard(50)),
      intent('Doom', strike(70)),
    ],
    trick: { title: 'Seals', type: 'seals' },
  },

  imp: {
    title: 'Imp',
    names: ['Soot', 'Flicker', 'Scorch', 'Pip', 'Sizzle'],
    hp: 105,
    pattern: [intent('Fork', strike(28)), intent('Spark', strike(10), afflict('burning', 14))],
    trick: { title: 'Nimble', type: 'evasive' },
  },
  golem: {
    title: 'Golem',
    names: ['Slag', 'Anvil', 'Basalt', 'Old Iron'],
    hp: 270,
    pattern: [
      intent('Fist', strike(40)),
      intent('Stoke', { type: 'strengthen', base: 8 }),
      intent('Quake', strike(58), { type: 'tire' }),
    ],
    trick: { title: 'Armoured', type: 'armoured', amount: 14 },
  },
  hound: {
    title: 'Hellhound',
    names: ['Char', 'Brimstone', 'Fang', 'Smoulder', 'Grim'],
    hp: 210,
    pattern: [intent('Snarl', strike(16)), intent('Maul', strike(34))],
    trick: { title: 'Vengeful', type: 'vengeful', amount: 8 },
  },
  cinder: {
    title: 'Cinderling',
    names: ['Fuse', 'Clinker', 'Pop', 'Ember', 'Wick'],
    hp: 150,
    pattern: [
      intent('Spit', strike(14)),
      intent('Glow', strike(14)),
      intent('Swell', guard(30)),
      intent('Explode', strike(90), { type: 'perish' }),
    ],
    trick: { title: 'Volatile', type: 'bursts', effects: [strike(50, { on: 'friends' })] },
  },
  dragon: {
    title: 'Dragon',
    names: ['Vorrakha'],
    hp: 1100,
    boss: true,
    pattern: [
      intent('Claws', strike(26, { times: 2 })),
      intent('Tail', strike(44), guard(50)),
      intent('Inhale', afflict('open', 1, { on: 'self' })),
      intent('Fire', strike(84), afflict('burning', 12)),
    ],
    trick: {
      title: 'Wrath',
      type: 'wrath',
      pattern: [
        intent('Rend', strike(22, { times: 3 })),
        intent('Wingbeat', strike(44), { type: 'tire' }),
        intent('Inhale', afflict('open', 1, { on: 'self' })),
        intent('Inferno', strike(104), afflict('burning', 16)),
      ],
    },
  },
};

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
    hp: 95,
    pattern: [
      intent('Frenzy', strike(15, { times: 2 })),
      intent('Filch', strike(10), { type: 'tire' }),
      intent('Stab', strike(25)),
    ],
    trick: { title: 'Mends', type: 'mends', amount: 20 },
  },
  ogre: {
    title: 'Ogre',
    names: ['Grulda', 'Morgrub', 'Thokk', 'Bolgra', 'Urzog'],
    hp: 285,
    pattern: [intent('Club', strike(40)), intent('Wind up'), intent('Smash', strike(85))],
    trick: { title: 'Top-heavy', type: 'staggers', intent: 'Smash', amount: 100 },
  },
  spider: {
    title: 'Spider',
    names: ['Silka', 'Eightleg', 'Vex', 'Skitter', 'Widow'],
    hp: 145,
    pattern: [
      intent('Bite', strike(30)),
      intent('Web', strike(13), { type: 'hex' }),
      intent('Lunge', strike(40)),
    ],
    trick: { title: 'Venom', type: 'venom', amount: 2 },
  },
  sporeling: {
    title: 'Sporeling',
    names: ['Puff', 'Morel', 'Button', 'Mildew', 'Truffle'],
    hp: 80,
    pattern: [
      intent('Butt', strike(20)),
      intent('Thicket', guard(25, { on: 'friends' })),
      intent('Nourish', strike(13), heal(20, { on: 'friends' })),
    ],
    trick: { title: 'Spores', type: 'bursts', effects: [afflict('weak', 1)] },
  },
  gremlinKing: {
    title: 'Gremlin King',
    names: ['King Snag'],
    hp: 500,
    boss: true,
    pattern: [
      intent('Sceptre', strike(40)),
      intent('Tantrum', strike(22, { times: 3 })),
      intent('Decree', strike(22), { type: 'strengthen', base: 3, on: 'friends' }),
      intent('Whistle', { type: 'summon', kind: 'gremlin' }),
    ],
    trick: { title: 'Hides behind his court', type: 'court' },
  },

  skeleton: {
    title: 'Skeleton',
    names: ['Marrow', 'Rattle', 'Knuckles', 'Old Shin', 'Sir Tibia'],
    hp: 190,
    pattern: [intent('Slash', strike(44)), intent('Shield', guard(50)), intent('Drain', strike(58))],
    trick: { title: 'Drains', type: 'drains' },
  },
  wraith: {
    title: 'Wraith',
    names: ['Sorrow', 'Hush', 'Pale Agnes', 'Sigh', 'Dirge'],
    hp: 165,
    pattern: [
      intent('Touch', strike(38)),
      intent('Chill', strike(18), afflict('weak', 1)),
      intent('Wail', strike(54)),
    ],
    trick: { title: 'Half there', type: 'phases' },
  },
  cultist: {
    title: 'Cultist',
    names: ['Brother Ash', 'Sister Rue', 'Vesper', 'Malachy', 'Tallow'],
    hp: 160,
    pattern: [intent('Knife', strike(24)), intent('Ward', guard(35))],
    trick: { title: 'Chants', type: 'zeal', amount: 5 },
  },
  mimic: {
    title: 'Mimic',
    names: ['Hinge', 'Coffer', 'Latch', 'Keepsake'],
    hp: 320,
    pattern: [
      intent('Snap', strike(36)),
      intent('Gape', afflict('open', 1, { on: 'self' })),
      intent('Devour', strike(92)),
    ],
    trick: { title: 'Bites back', type: 'lurks', amount: 7 },
  },
  lich: {
    title: 'Lich',
    names: ['Morvath'],
    hp: 665,
    boss: true,
    pattern: [
      intent('Bolt', strike(44)),
      intent('Raise dead', { type: 'summon', kind: 'skeleton' }),
      intent('Curse', strike(27), { type: 'hex' }),
      intent('Bone ward', strike(27), guard(50)),
      intent('Doom', strike(78)),
    ],
    trick: { title: 'Seals', type: 'seals' },
  },

  imp: {
    title: 'Imp',
    names: ['Soot', 'Flicker', 'Scorch', 'Pip', 'Sizzle'],
    hp: 130,
    pattern: [intent('Fork', strike(42)), intent('Spark', strike(15), afflict('burning', 14))],
    trick: { title: 'Nimble', type: 'evasive' },
  },
  golem: {
    title: 'Golem',
    names: ['Slag', 'Anvil', 'Basalt', 'Old Iron'],
    hp: 400,
    pattern: [
      intent('Fist', strike(66)),
      intent('Stoke', { type: 'strengthen', base: 8 }),
      intent('Quake', strike(92), { type: 'tire' }),
    ],
    trick: { title: 'Armoured', type: 'armoured', amount: 14 },
  },
  hound: {
    title: 'Hellhound',
    names: ['Char', 'Brimstone', 'Fang', 'Smoulder', 'Grim'],
    hp: 320,
    pattern: [intent('Snarl', strike(25)), intent('Maul', strike(58))],
    trick: { title: 'Vengeful', type: 'vengeful', amount: 8 },
  },
  cinder: {
    title: 'Cinderling',
    names: ['Fuse', 'Clinker', 'Pop', 'Ember', 'Wick'],
    hp: 245,
    pattern: [
      intent('Spit', strike(25)),
      intent('Glow', strike(25)),
      intent('Swell', guard(30)),
      intent('Explode', strike(146), { type: 'perish' }),
    ],
    trick: { title: 'Volatile', type: 'bursts', effects: [strike(80, { on: 'friends' })] },
  },
  dragon: {
    title: 'Dragon',
    names: ['Vorrakha'],
    hp: 1495,
    boss: true,
    pattern: [
      intent('Claws', strike(46, { times: 2 })),
      intent('Tail', strike(76), guard(50)),
      intent('Inhale', afflict('open', 1, { on: 'self' })),
      intent('Fire', strike(144), afflict('burning', 12)),
    ],
    trick: {
      title: 'Wrath',
      type: 'wrath',
      pattern: [
        intent('Rend', strike(40, { times: 3 })),
        intent('Wingbeat', strike(76), { type: 'tire' }),
        intent('Inhale', afflict('open', 1, { on: 'self' })),
        intent('Inferno', strike(180), afflict('burning', 16)),
      ],
    },
  },
};

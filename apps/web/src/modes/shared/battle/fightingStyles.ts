import type { StagePose } from '@lairlands/art/frames';
import type { FighterKind } from './Combatant.ts';

/** How many parts each effect is drawn with. Its shape is in Effect.module.css or Magic.module.css. */
export const EFFECT_PARTS = {
  slash: 1,
  cross: 2,
  claws: 3,
  star: 2,
  ring: 2,
  bolts: 3,
  sparks: 14,
  quake: 3,
  rubble: 12,
  pillar: 2,
  smoke: 11,
  wisps: 9,
  aura: 10,
  circle: 2,
  sparkles: 14,
  glory: 22,
  flames: 8,
  bubbles: 7,
} as const;

export type EffectName = keyof typeof EFFECT_PARTS;

interface Style {
  /** How much of its picture's height it stands in. */
  readonly stature: number;
  /** Where a plain blow lands. */
  readonly blow: readonly EffectName[];
  /** Around the fighter, as it calls on its skill. */
  readonly call: readonly EffectName[];
  /** Where its skill lands. */
  readonly skill: readonly EffectName[];
  /** Its poses as it calls on its skill, winds up for it and strikes with it. */
  readonly poses: readonly [StagePose, StagePose, StagePose];
  /** What it strikes with from where it stands. */
  readonly ranged?: 'blow' | 'skill';
}

export const FIGHTING_STYLES: Record<FighterKind, Style> = {
  warrior: {
    stature: 0.62,
    blow: ['slash'],
    call: ['aura'],
    skill: ['slash', 'quake', 'star'],
    poses: ['cheer', 'skill', 'strike'],
  },
  sorceress: {
    stature: 0.63,
    blow: ['star'],
    call: ['aura', 'circle'],
    skill: [],
    poses: ['windup', 'windup', 'skill'],
    ranged: 'blow',
  },
  thief: {
    stature: 0.52,
    blow: ['slash'],
    call: ['smoke'],
    skill: ['smoke', 'cross'],
    poses: ['guard', 'windup', 'skill'],
  },
  paladin: {
    stature: 0.61,
    blow: ['star'],
    call: ['aura', 'circle'],
    skill: ['pillar', 'circle'],
    poses: ['skill', 'skill', 'strike'],
    ranged: 'skill',
  },
  ogre: {
    stature: 0.7,
    blow: ['star'],
    call: ['quake', 'aura'],
    skill: ['quake', 'rubble'],
    poses: ['cheer', 'windup', 'skill'],
  },
  gremlin: {
    stature: 0.46,
    blow: ['claws'],
    call: ['aura'],
    skill: ['claws', 'cross'],
    poses: ['skill', 'windup', 'skill'],
  },
  skeleton: {
    stature: 0.58,
    blow: ['slash'],
    call: ['circle', 'smoke'],
    skill: ['star', 'wisps'],
    poses: ['cheer', 'windup', 'skill'],
    ranged: 'skill',
  },
};

export function isRanged(kind: FighterKind, bySkill: boolean): boolean {
  return FIGHTING_STYLES[kind].ranged === (bySkill ? 'skill' : 'blow');
}

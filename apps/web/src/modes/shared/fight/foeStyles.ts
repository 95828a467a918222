import type { StagePose } from '@lairlands/art/frames';
import type { FoeKind } from '@lairlands/core/fight';
import type { EffectName } from '../battle/fightingStyles.ts';

/** How a monster looks on the stage. Motions.module.css has its gait and its attack. */
export interface FoeStyle {
  /** How much of its picture's height it stands in. */
  readonly stature: number;
  /** How large its picture is drawn, against a hero's. */
  readonly scale: number;
  readonly gait:
    | 'fidget'
    | 'lumber'
    | 'skitter'
    | 'wobble'
    | 'strut'
    | 'rattle'
    | 'hover'
    | 'sway'
    | 'chatter'
    | 'loom'
    | 'flit'
    | 'grind'
    | 'pant'
    | 'swell'
    | 'heave';
  readonly attack: 'lunge' | 'hop' | 'pounce' | 'slam' | 'roll' | 'blink' | 'dive' | 'cast' | 'rear';
  /** Where its blow lands, and in the colour of which token. */
  readonly blow: readonly EffectName[];
  readonly light: string;
}

function style(
  stature: number,
  scale: number,
  gait: FoeStyle['gait'],
  attack: FoeStyle['attack'],
  light: string,
  ...blow: EffectName[]
): FoeStyle {
  return { stature, scale, gait, attack, light, blow };
}

export const FOE_STYLES: Record<FoeKind, FoeStyle> = {
  gremlin: style(0.45, 1, 'fidget', 'hop', 'blood', 'claws'),
  ogre: style(0.7, 1.1, 'lumber', 'slam', 'ember', 'star', 'quake'),
  spider: style(0.56, 0.95, 'skitter', 'pounce', 'meadow', 'cross'),
  sporeling: style(0.5, 1, 'wobble', 'roll', 'meadow', 'star', 'smoke'),
  gremlinKing: style(0.76, 1.25, 'strut', 'hop', 'gold', 'star', 'cross'),
  skeleton: style(0.58, 1, 'rattle', 'lunge', 'spirit', 'slash'),
  wraith: style(0.71, 1, 'hover', 'blink', 'spirit', 'claws', 'wisps'),
  cultist: style(0.63, 1, 'sway', 'lunge', 'blood', 'cross'),
  mimic: style(0.58, 1.05, 'chatter', 'pounce', 'gold', 'claws', 'star'),
  lich: style(0.88, 1.25, 'loom', 'cast', 'arcane', 'pillar', 'circle'),
  imp: style(0.61, 0.95, 'flit', 'dive', 'ember', 'slash', 'flames'),
  golem: style(0.75, 1.1, 'grind', 'slam', 'ember', 'quake', 'rubble'),
  hound: style(0.56, 1.05, 'pant', 'pounce', 'blood', 'claws', 'cross'),
  cinder: style(0.64, 0.85, 'swell', 'cast', 'ember', 'star', 'flames'),
  dragon: style(0.83, 1.5, 'heave', 'rear', 'ember', 'claws', 'flames', 'quake'),
};

/** The moves that have a picture of their own, by title. */
export const MOVE_POSES: Partial<Record<FoeKind, Readonly<Record<string, StagePose>>>> = {
  cinder: { Glow: 'windup', Swell: 'guard', Explode: 'skill' },
  dragon: { Inhale: 'windup' },
};

export function strikesFromAfar(kind: FoeKind): boolean {
  return ['cast', 'rear'].includes(FOE_STYLES[kind].attack);
}

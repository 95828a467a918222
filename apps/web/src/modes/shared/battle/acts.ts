import type { StagePose } from '@lairlands/art/frames';
import { isStrike } from './blows.ts';
import type { Combatant, FighterKind } from './Combatant.ts';
import type { Told } from './exchange.ts';
import { FIGHTING_STYLES } from './fightingStyles.ts';

/** The blow that is playing out. */
export interface Cue extends Told {
  /** It is still being wound up for. */
  readonly coming: boolean;
}

/** What a fighter can be seen doing, and its pose for each. Puppet.module.css has the motions. */
export const POSES = {
  wait: 'idle',
  windUp: 'windup',
  strike: 'strike',
  invoke: 'skill',
  mend: 'cheer',
  exult: 'cheer',
  dodge: 'guard',
  block: 'guard',
  flinch: 'hurt',
  fall: 'down',
  cheer: 'cheer',
  flee: 'idle',
} as const satisfies Record<string, StagePose>;

export type Act = keyof typeof POSES;

export function poseOf(kind: FighterKind, act: Act, bySkill: boolean): StagePose {
  const [invoke, windUp, strike] = FIGHTING_STYLES[kind].poses;
  const ofSkill: Partial<Record<Act, StagePose>> = { invoke, windUp, strike };
  // The Sorceress's skill is her mending.
  if (kind === 'sorceress' && act === 'mend') return strike;
  return (bySkill && ofSkill[act]) || POSES[act];
}

const OWN_ACTS: Partial<Record<Told['blow']['type'], Act>> = {
  skillUsed: 'invoke',
  paid: 'invoke',
  healed: 'mend',
  extraTurn: 'exult',
  caught: 'flinch',
  wounded: 'flinch',
  blocked: 'block',
};

export function actOf({ who, hp, fate }: Pick<Combatant, 'who' | 'hp' | 'fate'>, cue: Cue | undefined): Act {
  if (cue && isStrike(cue.blow)) {
    if (cue.mover === who) return cue.coming ? 'windUp' : 'strike';
    return cue.coming ? 'wait' : (OWN_ACTS[cue.blow.type] ?? 'dodge');
  }
  if (hp === 0) return 'fall';
  if (fate) return fate === 'won' ? 'cheer' : 'flee';
  return (cue && 'who' in cue.blow && cue.blow.who === who && OWN_ACTS[cue.blow.type]) || 'wait';
}

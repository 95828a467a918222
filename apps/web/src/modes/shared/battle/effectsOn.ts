import type { Cue } from './acts.ts';
import { isStrike } from './blows.ts';
import type { Combatant, FighterKind } from './Combatant.ts';

/** How many parts each effect is drawn with. Effect.module.css gives them their shapes. */
export const EFFECT_PARTS = {
  slash: 1,
  cross: 2,
  claws: 3,
  ring: 2,
  bolts: 3,
  sparks: 14,
  quake: 3,
  rubble: 12,
  pillar: 2,
  smoke: 9,
  wisps: 9,
  aura: 10,
  circle: 2,
  sparkles: 14,
  glory: 22,
} as const;

export type EffectName = keyof typeof EFFECT_PARTS;

interface Style {
  /** Where a plain blow lands. */
  readonly blow: readonly EffectName[];
  /** Around the fighter, as it calls on its skill. */
  readonly call: readonly EffectName[];
  /** Where its skill lands. */
  readonly skill: readonly EffectName[];
  /** It strikes from where it stands. */
  readonly shoots?: boolean;
}

export const FIGHTING_STYLES: Record<FighterKind, Style> = {
  warrior: { blow: ['slash'], call: ['aura'], skill: ['slash', 'quake', 'ring'] },
  sorceress: { blow: ['ring'], call: ['aura', 'circle'], skill: [], shoots: true },
  thief: { blow: ['slash'], call: ['smoke'], skill: ['smoke', 'cross'] },
  paladin: { blow: ['ring'], call: ['aura', 'circle'], skill: ['pillar', 'circle'] },
  ogre: { blow: ['ring'], call: ['quake', 'aura'], skill: ['quake', 'rubble'] },
  gremlin: { blow: ['claws'], call: ['aura'], skill: ['claws', 'cross'] },
  skeleton: { blow: ['slash'], call: ['circle', 'smoke'], skill: ['slash', 'wisps'] },
};

/** What plays around one fighter during a blow. `mover` is the kind of whoever makes the move. */
export function effectsOn({ who }: Combatant, mover: FighterKind, cue: Cue): readonly EffectName[] {
  const { blow, bySkill, coming } = cue;
  const style = FIGHTING_STYLES[mover];
  if (isStrike(blow)) {
    if (cue.mover === who) return [];
    if (coming) return style.shoots ? ['bolts'] : [];
    const landing = bySkill ? style.skill : style.blow;
    if (blow.type === 'wounded') return [...landing, 'sparks'];
    // Only a wound is drained.
    return blow.type === 'missed' ? landing.filter((name) => name !== 'wisps') : ['ring', 'sparks'];
  }
  if (!('who' in blow) || blow.who !== who) return [];
  if (blow.type === 'skillUsed') return style.call;
  if (blow.type === 'healed') return ['circle', 'sparkles'];
  return blow.type === 'caught' ? ['smoke'] : ['aura'];
}

import type { Cue } from './acts.ts';
import { isStrike } from './blows.ts';
import type { FighterKind, Who } from './Combatant.ts';
import { type EffectName, FIGHTING_STYLES } from './fightingStyles.ts';

const NEED_A_HIT: readonly EffectName[] = ['star', 'wisps'];

/** What plays around one fighter during a blow. `mover` is the kind of whoever makes the move. */
export function effectsOn(who: Who, mover: FighterKind, cue: Cue): readonly EffectName[] {
  const { blow, bySkill, coming } = cue;
  const style = FIGHTING_STYLES[mover];
  if (isStrike(blow)) {
    if (cue.mover === who) return [];
    if (coming) return style.ranged === 'blow' ? ['bolts'] : [];
    const landing = bySkill ? style.skill : style.blow;
    if (blow.type === 'wounded') return [...landing, 'sparks'];
    return blow.type === 'missed' ? landing.filter((name) => !NEED_A_HIT.includes(name)) : ['ring', 'sparks'];
  }
  if (!('who' in blow) || blow.who !== who) return [];
  if (blow.type === 'skillUsed') return style.call;
  if (blow.type === 'healed') return ['circle', 'sparkles'];
  return blow.type === 'caught' ? ['smoke'] : ['aura'];
}

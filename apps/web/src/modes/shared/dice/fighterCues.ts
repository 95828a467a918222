import type { HeroKind } from '@lairlands/core/battle';
import type { ActionId, FightEvent, FighterEvent, Who } from '@lairlands/core/fight';
import type { Sound } from '../../../settings/sounds.ts';
import type { Act } from '../battle/acts.ts';
import { type EffectName, FIGHTING_STYLES } from '../battle/fightingStyles.ts';

// How what befalls any fighter looks and sounds, in a Delve or a Duel.

/** An effect, and the token of its colour. */
export type Light = readonly [EffectName, string];

const HEAVY_WOUND = 60;

const HERO_LIGHTS = { warrior: 'ember', sorceress: 'ward', thief: 'arcane', paladin: 'gold' };

const AFFLICTIONS = {
  open: [['cross', 'spirit']],
  weak: [['smoke', 'arcane']],
  stunned: [['sparkles', 'gold']],
  burning: [['flames', 'ember']],
  poisoned: [['bubbles', 'meadow']],
  barbed: [['sparks', 'dust']],
} as const;

export const FALLING: readonly Light[] = [['smoke', 'dust']];

export function isFighterEvent<E extends { readonly type: string }>(event: E): event is E & FighterEvent {
  return ['hurt', 'guarded', 'regained', 'afflicted'].includes(event.type);
}

/** Whether it shakes the stage. */
export function isHeavy(event: { readonly type: string }): boolean {
  return isFighterEvent(event) && event.type === 'hurt' && event.lost >= HEAVY_WOUND;
}

/** How a fighter takes what befalls it in one beat, in which it `moves` or not. */
export function reactionTo(events: readonly FightEvent[], moves: boolean): Act {
  const met = (type: FightEvent['type']): boolean => events.some((event) => event.type === type);
  if (events.some((event) => event.type === 'hurt' && event.lost > 0) || met('stoodStunned')) return 'flinch';
  if (met('dodged')) return 'dodge';
  if (met('hurt') || (met('guarded') && moves)) return 'block';
  if (met('regained')) return 'mend';
  return moves || met('trickWorked') ? 'invoke' : 'wait';
}

export function lightsOfHeroBlow(kind: HeroKind, action: ActionId | undefined): Light[] {
  const { blow, skill } = FIGHTING_STYLES[kind];
  const names: readonly EffectName[] =
    action === 'skill' ? skill : action === 'attack' ? blow : [...blow, 'ring'];
  return names.map((name) => [name, HERO_LIGHTS[kind]]);
}

export function boltsOf(blow: readonly Light[]): Light[] {
  return [['bolts', blow[0]?.[1] ?? 'ward']];
}

export function lightsOfFighterEvent(event: FighterEvent, blowOf: (by: Who) => Light[]): readonly Light[] {
  switch (event.type) {
    case 'hurt':
      if (event.by === 'burning' || event.by === 'poisoned' || event.by === 'barbed')
        return AFFLICTIONS[event.by];
      if (event.by === 'price') return [['aura', 'blood']];
      if (event.lost === 0)
        return [
          ['ring', 'ward'],
          ['sparks', 'ward'],
        ];
      return [...(event.by === 'spill' ? [] : blowOf(event.by)), ['sparks', 'ember']];
    case 'guarded':
      return [['ring', 'ward']];
    case 'regained':
      return [
        ['circle', 'good'],
        ['sparkles', 'good'],
      ];
    case 'afflicted':
      return AFFLICTIONS[event.condition];
  }
}

export function soundOfFighterEvent(event: FighterEvent): Sound | undefined {
  switch (event.type) {
    case 'hurt':
      return isHeavy(event) ? 'heavyHit' : event.lost > 0 ? 'hit' : 'block';
    case 'guarded':
      return 'block';
    case 'regained':
      return 'heal';
    case 'afflicted':
      return event.condition === 'burning' || event.condition === 'poisoned' ? 'spell' : undefined;
  }
}

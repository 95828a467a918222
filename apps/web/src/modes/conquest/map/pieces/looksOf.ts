import type { Conquest, Figure, WildKind } from '@lairlands/core/conquest';
import { type IconName, iconOr } from '../../../../art/Icon.tsx';
import type { Tint } from '../../../../art/Tint.ts';

export interface Looks {
  /** The name of its model. */
  readonly kind: string;
  readonly tint: Tint;
  /** What stands in if its picture cannot be loaded. */
  readonly icon: IconName;
}

export function looksOf(state: Conquest, { side, kind }: Pick<Figure, 'side' | 'kind'>): Looks {
  if (kind !== 'hero')
    return {
      kind: `unit-${kind}`,
      tint: side,
      icon: kind === 'warrior' ? 'swordsman' : iconOr(kind, 'swords'),
    };
  const hero = state.sides[side].hero.kind;
  return { kind: hero, tint: side, icon: iconOr(hero, 'swords') };
}

export function looksOfMonster(kind: WildKind): Looks {
  return { kind, tint: 'monster', icon: iconOr(kind, 'swords') };
}

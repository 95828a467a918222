import type { Seat } from '../games/Game.ts';
import type { Mode } from '../games/modes.ts';
import { advanced, type Result } from './Advanced.ts';
import type { Match, Player } from './Match.ts';

/** What a hero is called once the name that its player gave it has been removed. */
const NAMELESS = 'Nameless';

export type NewName = Pick<Player, 'name' | 'account'>;

/** Gives any part of a match or of its log without some names. */
export type Renamer = <T>(value: T) => T;

/**
 * Replaces a player's name and their hero's, wherever a mode keeps them. A hero is known by its kind and name, so
 * the rival's loses its name too if both are the same.
 */
export function renamerOf(
  { guest, pick }: Pick<Player, 'guest' | 'pick'>,
  { name, account }: NewName,
): Renamer {
  const read = (json: string): unknown => JSON.parse(json, revive);
  const revive = (key: string, value: Record<string, unknown> | string | null): unknown => {
    // Conquest keeps what undoes an order as text.
    if (typeof value === 'string') return key === 'patch' ? JSON.stringify(read(value)) : value;
    if (value?.guest === guest) return { ...value, name, account, renamed: true };
    const isHero =
      pick && value?.name === pick.name && (value.kind === pick.hero || value.hero === pick.hero);
    return isHero ? { ...value, name: NAMELESS } : value;
  };
  return <T>(value: T): T => read(JSON.stringify(value)) as T;
}

export function rename<M extends Mode>(
  match: Match<M>,
  player: Player<M>,
  seat: Seat,
  to: NewName,
): Result<M> {
  return advanced(renamerOf(player, to)(match), seat);
}

import type { HeroKind } from '../../../battle/roster.ts';
import { isAimed } from '../../../fight/Effect.ts';
import type { ActionId } from '../../../fight/kinds.ts';
import { type Action, actionsIn, FACES, repeats } from '../../../fight/loadout.ts';
import { whyNotUse } from '../../../fight/spend.ts';
import { sure } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import type { Seat } from '../../Game.ts';
import { heroAt, isDrafting, type PoolDuel, type PoolDuellist, type Take } from './PoolDuel.ts';
import type { DuelEffect, PoolDuelRules } from './rules/Ruleset.ts';

export interface DuelAction extends Action {
  readonly effects: readonly DuelEffect[];
  readonly swift: boolean;
}

/** It need not be one that the hero knows, so that a draft can show it. */
export function duelActionOf(rules: PoolDuelRules, kind: HeroKind, id: ActionId): DuelAction {
  const card =
    id === 'attack' || id === 'guard' || id === 'skill' ? rules.heroes[kind][id] : rules.techniques[id];
  const { title, faces, effects, swift = false } = sure(card, 'a card of the Duel');
  return {
    id,
    title,
    faces,
    effects,
    swift,
    pips: FACES,
    aimed: effects.some(isAimed),
    repeats: repeats(id),
    sharpened: false,
    recovery: 0,
    once: false,
  };
}

type Owner = Pick<PoolDuellist, 'kind' | 'techniques'>;

const known = new WeakMap<object, { rules: PoolDuelRules; kind: HeroKind; actions: readonly DuelAction[] }>();

/** Remembered, since a search asks at every step. */
export function actionsOf(rules: PoolDuelRules, owner: Owner): readonly DuelAction[] {
  const { kind, techniques } = owner;
  const found = known.get(techniques);
  if (found?.rules === rules && found.kind === kind) return found.actions;
  const actions = actionsIn(owner).map((id) => duelActionOf(rules, kind, id));
  known.set(techniques, { rules, kind, actions });
  return actions;
}

const NONE_RESTING = {};

/** Why a hero's action can take no die at all from this pool. */
export function whyNotUseInDuel(hero: PoolDuellist, action: DuelAction): RefusalCode | undefined {
  const reason = whyNotUse({ hero, spent: hero.spent, resting: NONE_RESTING, round: 0 }, action);
  return reason === 'actionUsed' ? 'usedInPool' : reason;
}

/** The dice that a seat could take, were it their turn. */
export function withinReach(duel: PoolDuel, seat: Seat): readonly number[] {
  return heroAt(duel, seat).stunned ? duel.dice.slice(0, 1) : duel.dice;
}

export function whyNotTake(rules: PoolDuelRules, duel: PoolDuel, take: Take): RefusalCode | undefined {
  if (isDrafting(duel)) return 'draftGoesOn';
  const hero = heroAt(duel, duel.active);
  const action = actionsOf(rules, hero).find(({ id }) => id === take.action);
  if (!action) return 'noSuchAction';
  if (!duel.dice.includes(take.die)) return 'notInPool';
  if (!withinReach(duel, duel.active).includes(take.die)) return 'stunned';
  return whyNotUseInDuel(hero, action) ?? (action.faces.includes(take.die) ? undefined : 'wrongFace');
}

/** Of the seat on turn. */
export function legalTakes(rules: PoolDuelRules, duel: PoolDuel): Take[] {
  const hero = heroAt(duel, duel.active);
  const dice = withinReach(duel, duel.active);
  const takes: Take[] = [];
  for (const action of actionsOf(rules, hero)) {
    if (whyNotUseInDuel(hero, action)) continue;
    for (const die of action.faces) if (dice.includes(die)) takes.push({ die, action: action.id });
  }
  return takes;
}

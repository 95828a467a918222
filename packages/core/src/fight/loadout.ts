import { type Effect, isAimed } from './Effect.ts';
import type { Adventurer, Kit } from './Fight.ts';
import type { ActionCard, FightRules, Power, Trigger } from './FightRules.ts';
import type { ActionId, Relic } from './kinds.ts';

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

/** An action as one hero has it, with sharpening and relics worked in. */
export interface Action {
  readonly id: ActionId;
  readonly title: string;
  readonly sharpened: boolean;
  readonly faces: readonly number[];
  /** What each face counts as, from the 1 up. */
  readonly pips: readonly number[];
  readonly recovery: number;
  readonly once: boolean;
  readonly effects: readonly Effect[];
  readonly aimed: boolean;
  /** It takes any number of dice in a round. */
  readonly repeats: boolean;
}

/** All that follows from a hero's kit. */
export interface Loadout {
  readonly actions: readonly Action[];
  readonly powers: Readonly<Partial<Record<Power['type'], Relic>>>;
  readonly triggers: Readonly<
    Partial<Record<Trigger, readonly { relic: Relic; effects: readonly Effect[] }[]>>
  >;
}

type Owner = Pick<Adventurer, 'kind' | 'kit'>;

export function cardOf(rules: FightRules, kind: Owner['kind'], id: ActionId): ActionCard {
  return id === 'attack' || id === 'guard' || id === 'skill' ? rules.heroes[kind][id] : rules.techniques[id];
}

export function repeats(id: ActionId): boolean {
  return id === 'attack' || id === 'guard';
}

function sharpen(card: ActionCard): ActionCard {
  const effects = card.effects.map((effect) =>
    'sharp' in effect ? { ...effect, base: effect.base + (effect.sharp ?? 0) } : effect,
  );
  return { ...card, effects, ...card.sharpened };
}

/** It need not be one that the hero knows, so that an offer can be shown as it would be. */
export function actionOf(rules: FightRules, owner: Owner, id: ActionId): Action {
  const sharpened = owner.kit.sharpened.includes(id);
  const plain = cardOf(rules, owner.kind, id);
  const { title, effects, ...card } = sharpened ? sharpen(plain) : plain;
  let { faces, recovery = 0 } = card;
  let pips = FACES;
  for (const relic of owner.kit.relics) {
    const { power } = rules.relics[relic];
    if (power.type === 'quickens') recovery = Math.max(0, recovery - 1);
    if (power.type === 'widens' && !repeats(id))
      faces = FACES.filter((face) => card.faces.some((own) => Math.abs(own - face) <= 1));
    if (power.type === 'countsAs' && power.action === id) {
      faces = FACES.filter((face) => card.faces.includes(face) || power.faces.includes(face));
      pips = FACES.map((face) => (power.faces.includes(face) ? power.as : face));
    }
  }
  const once = card.once ?? false;
  return {
    id,
    title,
    sharpened,
    faces,
    pips,
    recovery,
    once,
    effects,
    aimed: effects.some(isAimed),
    repeats: repeats(id),
  };
}

/** An action as it is printed, before any sharpening or relic. */
export function plainActionOf(rules: FightRules, kind: Owner['kind'], id: ActionId): Action {
  return actionOf(rules, { kind, kit: { techniques: [], sharpened: [], relics: [] } }, id);
}

export function actionsIn({ techniques }: Pick<Kit, 'techniques'>): ActionId[] {
  return ['attack', 'guard', 'skill', ...techniques];
}

function workOut(rules: FightRules, owner: Owner): Loadout {
  const powers: Partial<Record<Power['type'], Relic>> = {};
  const triggers: Partial<Record<Trigger, { relic: Relic; effects: readonly Effect[] }[]>> = {};
  for (const relic of owner.kit.relics) {
    const { power } = rules.relics[relic];
    powers[power.type] = relic;
    if (power.type === 'trigger')
      triggers[power.when] = [...(triggers[power.when] ?? []), { relic, effects: power.effects }];
  }
  return { actions: actionsIn(owner.kit).map((id) => actionOf(rules, owner, id)), powers, triggers };
}

const known = new WeakMap<Kit, { rules: FightRules; kind: string; loadout: Loadout }>();

/** Remembered, since a search asks at every step. */
export function loadoutOf(rules: FightRules, owner: Owner): Loadout {
  const found = known.get(owner.kit);
  if (found?.rules === rules && found.kind === owner.kind) return found.loadout;
  const loadout = workOut(rules, owner);
  known.set(owner.kit, { rules, kind: owner.kind, loadout });
  return loadout;
}

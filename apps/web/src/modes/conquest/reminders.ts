import { type Conquest, type UnitState, whyNot } from '@lairlands/core/conquest';
import { giftsOnOffer } from '@lairlands/core/conquest/orders';
import { fullHP, isMilitary, mayMove, unitsOf } from '@lairlands/core/conquest/units';
import { foresee, plansFor } from './foresight.ts';

/** What a player may have overlooked as they end their turn. */
export interface Reminder {
  readonly words: string;
  /** A name for each thing that it is about, by which one that was let pass is not brought up again. */
  readonly about: readonly string[];
}

/** `heard` are the things that the player was reminded of in earlier turns, and let pass. */
export function reminderOf(
  state: Conquest,
  idle: readonly UnitState[],
  heard: ReadonlySet<string>,
): Reminder | undefined {
  const nameOf = ({ id, at }: UnitState): string => `${id} on ${at}`;
  // A wounded unit that stands still is resting, and one that was left there before is on guard until it has a target.
  const overlooked = idle.filter(
    (unit) =>
      unit.hp >= fullHP(state, unit) &&
      (!heard.has(nameOf(unit)) ||
        [...plansFor(state, unit, false).values()].some(({ forecast }) => forecast)),
  );
  const [offer] = giftsOnOffer(state, state.active);
  const gift = offer && !heard.has(offer.technique) ? [offer.technique] : [];
  const { length } = overlooked;
  const words = [
    gift.length > 0 && 'A gift waits',
    length > 0 && `${length === 1 ? '1 unit has' : `${length} units have`} no orders`,
  ].filter(Boolean);
  return words.length > 0
    ? { words: words.join('. '), about: [...gift, ...overlooked.map(nameOf)] }
    : undefined;
}

/** The units whose duty has yet to take this turn's step, where the server keeps duties. */
export function dueUnits(state: Conquest): UnitState[] {
  return unitsOf(state, state.active).filter(
    ({ id, orders }) => !orders && (state.duties?.[id]?.type ?? 'ended') !== 'ended',
  );
}

/** A unit whose duty would end with the steps that are due, while it can still do something this turn. */
export function followUpOf(state: Conquest): UnitState | undefined {
  const due = dueUnits(state);
  const after = due.length > 0 ? foresee(state, { type: 'proceed' })?.game : undefined;
  for (const { id } of due) {
    const [unit, duty] = [after?.units[id], after?.duties?.[id]];
    if (after && unit && duty?.type === 'ended' && hasChoice(after, unit)) return unit;
  }
  return undefined;
}

function hasChoice(state: Conquest, unit: UnitState): boolean {
  const type = isMilitary(unit) ? 'toil' : 'act';
  return (
    mayMove(unit) ||
    plansFor(state, unit, false).size > 0 ||
    !whyNot(state, { type, unit: unit.id, at: unit.at })
  );
}

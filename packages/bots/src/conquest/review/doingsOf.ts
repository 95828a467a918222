import type {
  Art,
  Conquest,
  ConquestEvent,
  Figure,
  TrialKind,
  UnitId,
  WildFigure,
} from '@lairlands/core/conquest';
import { ageOf, trialsOf } from '@lairlands/core/conquest/ages';
import type { Coord } from '@lairlands/core/conquest/map';
import { unitsOf } from '@lairlands/core/conquest/units';

export interface Blow {
  readonly from: Coord;
  readonly target: Figure | WildFigure;
  readonly amount: number;
  readonly slew: boolean;
}

/** What one unit did in a turn. */
export interface Errand {
  /** Left out for one that was recruited in it. */
  readonly id?: UnitId;
  /** Where it began. */
  readonly unit: Figure;
  to: Coord;
  readonly blows: Blow[];
  work?: 'founded' | 'improved' | 'pillaged' | 'reloaded' | 'heroSkill' | 'disbanded' | 'sacrificed';
  /** The lair that it entered. */
  lair?: Coord;
}

/** A turn, in the same terms whether it was played or only imagined. */
export interface Doings {
  /** One for each unit that began the turn, in the view's order, and then one for each recruit. */
  readonly errands: readonly Errand[];
  readonly arts: readonly Art[];
  readonly decreed: boolean;
  /** What was left unspent. */
  readonly gold: number;
  /** What it added to each running trial. */
  readonly scored: Readonly<Partial<Record<TrialKind, number>>>;
}

export function hasActed({ blows, work, lair }: Errand): boolean {
  return blows.length > 0 || work !== undefined || lair !== undefined;
}

export function isIdle(errand: Errand): boolean {
  return errand.to === errand.unit.at && !hasActed(errand);
}

/** An event names no id, so of two alike on one tile it is taken to mean the one that has more left to do. */
function errandOf(
  errands: readonly Errand[],
  { side, kind, at }: Figure,
  moves: boolean,
): Errand | undefined {
  const alike = errands.filter(({ unit, to }) => unit.side === side && unit.kind === kind && to === at);
  return alike.find((each) => (moves ? isIdle(each) : !hasActed(each))) ?? alike[0];
}

function note(errand: Errand, event: ConquestEvent): void {
  switch (event.type) {
    case 'moved':
      errand.to = event.to;
      break;
    case 'struck':
    case 'hunted': {
      const target = event.type === 'struck' ? event.target : event.wild;
      errand.blows.push({ from: errand.to, target, amount: event.amount, slew: event.hp <= 0 });
      break;
    }
    case 'fightBegan':
      errand.lair = event.at;
      break;
    case 'founded':
    case 'improved':
    case 'pillaged':
    case 'reloaded':
    case 'heroSkill':
    case 'disbanded':
    case 'sacrificed':
      errand.work = event.type;
  }
}

/** `events` are those that led from `before`, a turn's start, to `after`, the next one's, with none taken back. */
export function doingsOf(before: Conquest, events: readonly ConquestEvent[], after: Conquest): Doings {
  const side = before.active;
  const errands = unitsOf(before, side).map(
    ({ id, kind, at }): Errand => ({ id, unit: { side, kind, at }, to: at, blows: [] }),
  );
  for (const event of events) {
    if (event.type === 'recruited') errands.push({ unit: event.unit, to: event.unit.at, blows: [] });
    const errand = 'unit' in event && errandOf(errands, event.unit, event.type === 'moved');
    if (errand) note(errand, event);
  }
  const later = trialsOf(after, ageOf(before));
  return {
    errands,
    arts: events.flatMap((event) => (event.type === 'learned' ? event.art : [])),
    decreed: events.some(({ type }) => type === 'decreed'),
    gold: after.sides[side].gold,
    scored: Object.fromEntries(
      trialsOf(before).map((trial, index) => [trial.kind, (later[index] ?? trial)[side] - trial[side]]),
    ),
  };
}

import { history } from '../chronicle/history.ts';
import { type ConquestEvent, type Figure, figureOf, type Sighting } from '../events.ts';
import { type Conquest, enemyOf, type Side } from '../state.ts';
import { unitsOf } from '../units/units.ts';

/** What a player has made out by holding each view against an earlier one. */
export interface Lookout {
  /** The length of the chronicle when the player was last seen on turn. */
  readonly since: number;
  /** The enemies that were in sight then. */
  readonly enemies: readonly Figure[];
  readonly sightings: readonly Sighting[];
}

/** The lookout after one more view. With no earlier one, every enemy in sight counts as newly sighted. */
export function lookOut(view: Conquest, chronicle: readonly ConquestEvent[], last?: Lookout): Lookout {
  const side = view.seenBy;
  if (!side) return { since: chronicle.length, enemies: [], sightings: [] };
  const enemy = enemyOf(side);
  const inSight = unitsOf(view, enemy).map(figureOf);
  const began = (whose: Side): number =>
    chronicle.findLastIndex((event) => event.type === 'turnBegan' && event.side === whose);
  const { since, enemies, sightings } = last ?? {
    since: Math.max(0, began(enemy)),
    enemies: [],
    sightings: [],
  };

  // What the player's own orders uncover is no news.
  const theirTurnEnd = view.active === side ? began(side) : chronicle.length;
  const found =
    began(enemy) < since ? [] : unexplained(chronicle, since, enemy, enemies, inSight, theirTurnEnd);
  // A turn under way is worked out afresh each time, as its orders can be undone. A sighting keeps its place.
  const earlier = sightings.filter(({ after }) => after > since);
  const placed = found.map(
    (fresh) => take(earlier, ({ type, unit }) => type === fresh.type && isAlike(unit, fresh.unit)) ?? fresh,
  );
  const all = [...sightings.filter(({ after }) => after <= since), ...placed];
  return view.active === side
    ? { since: chronicle.length, enemies: inSight, sightings: all }
    : { since, enemies, sightings: all };
}

/** Follows the enemies through the events. Whoever acts or stands where none was has come out of the fog. */
function unexplained(
  chronicle: readonly ConquestEvent[],
  since: number,
  enemy: Side,
  before: readonly Figure[],
  now: readonly Figure[],
  end: number,
): Sighting[] {
  const known = [...before];
  const found: Sighting[] = [];
  const account = (unit: Figure, after: number): void => {
    if (!take(known, (other) => isAlike(other, unit))) found.push({ type: 'sighted', unit, after });
  };
  for (const { event } of history(chronicle.slice(since))) {
    const unit = [
      ...('unit' in event ? [event.unit] : []),
      ...('target' in event ? [event.target] : []),
    ].find(({ side }) => side === enemy);
    if (!unit) continue;
    if (event.type !== 'recruited' && event.type !== 'heroReturned')
      account(unit, Math.min(end, chronicle.indexOf(event, since)));
    known.push(...whereAfter(event, unit));
  }
  for (const unit of now) account(unit, end);
  return [...found, ...known.map((unit): Sighting => ({ type: 'lostSight', unit, after: end }))];
}

/** Where an event leaves the unit that it names, if on the map at all. */
function whereAfter(event: ConquestEvent, unit: Figure): Figure[] {
  if (['killed', 'retired', 'disbanded', 'deserted', 'founded', 'sacrificed'].includes(event.type)) return [];
  if (event.type === 'moved') return [{ ...unit, at: event.to }];
  const slew = 'blow' in event && 'result' in event.blow && event.blow.result === 'won';
  return [slew ? { ...unit, at: event.at } : unit];
}

function isAlike(one: Figure, other: Figure): boolean {
  return one.kind === other.kind && one.at === other.at;
}

/** Removes the first item that fits, and returns it. */
function take<T>(items: T[], fits: (item: T) => boolean): T | undefined {
  const index = items.findIndex(fits);
  return index < 0 ? undefined : items.splice(index, 1)[0];
}

/** A chronicle with each sighting in its place. Events for which `counts` is false are not in the count. */
export function withSightings<E>(
  events: readonly E[],
  sightings: readonly Sighting[],
  counts: (event: E) => boolean = (): boolean => true,
): (E | Sighting)[] {
  let told = 0;
  return events.flatMap((event) => {
    if (!counts(event)) return [event];
    told++;
    return [event, ...sightings.filter(({ after }) => after === told)];
  });
}

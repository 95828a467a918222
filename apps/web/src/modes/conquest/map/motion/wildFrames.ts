import type { MatchEvent } from '@lairlands/core';
import type { Conquest, Figure, UnitState } from '@lairlands/core/conquest';
import { Atlas, type Coord } from '@lairlands/core/conquest/map';
import { unitsAt } from '@lairlands/core/conquest/units';
import type { Frame, Framer } from '../../../../match/session/Playback.ts';
import { leadOf } from './beats.ts';

type Event = MatchEvent<'conquest'>;

/** How long the eye stays on a wild once it has done, and on each kind of news. */
const LINGER_MS = { step: 250, blow: 750, age: 1300, raider: 750, dragon: 1900 };

function except<T>(things: Readonly<Record<string, T>>, keys: readonly string[]): Record<string, T> {
  return Object.fromEntries(Object.entries(things).filter(([key]) => !keys.includes(key)));
}

/** The stacks once a unit has left its tile. */
function stacksWithout({ stacks }: Conquest, { id, at }: UnitState): Conquest['stacks'] {
  const rest = stacks[at]?.filter((other) => other !== id) ?? [];
  return rest.length > 0 ? { ...stacks, [at]: rest } : except(stacks, [at]);
}

/** Events name no ids, so the unit is one of its like that has left the tile by the `end`. */
function withMove(state: Conquest, end: Conquest, { side, kind, at }: Figure, to: Coord): Conquest {
  const leavers = unitsAt(state, at).filter(
    (each) => each.side === side && each.kind === kind && end.units[each.id]?.at !== at,
  );
  const unit = leavers.find(({ id }) => end.units[id]?.at === to) ?? leavers[0];
  if (!unit) return state;
  const stacks = { ...stacksWithout(state, unit), [to]: [...(state.stacks[to] ?? []), unit.id] };
  return { ...state, units: { ...state.units, [unit.id]: { ...unit, at: to } }, stacks };
}

/** Here the unit is the one that had this much HP, or one that is gone by the `end`. */
function withHP(
  state: Conquest,
  end: Conquest,
  { side, kind, at }: Figure,
  had: number,
  hp: number,
): Conquest {
  const [unit] = unitsAt(state, at)
    .filter((each) => each.side === side && each.kind === kind && (hp > 0 || !end.units[each.id]))
    .sort((a, b) => Math.abs(a.hp - had) - Math.abs(b.hp - had));
  if (!unit) return state;
  if (hp > 0) return { ...state, units: { ...state.units, [unit.id]: { ...unit, hp } } };
  return { ...state, units: except(state.units, [unit.id]), stacks: stacksWithout(state, unit) };
}

/** The map as it looks once one more event of a round's end has been seen. */
function afterEvent(state: Conquest, event: Event, end: Conquest): Conquest {
  const { wilds = {} } = state;
  switch (event.type) {
    case 'wildMoved': {
      const wild = wilds[event.wild.at];
      return wild ? { ...state, wilds: { ...except(wilds, [event.wild.at]), [event.to]: wild } } : state;
    }
    // Duties take their steps as the turn ends, before any wild stirs.
    case 'moved':
      return withMove(state, end, event.unit, event.to);
    case 'improved':
      return { ...state, improved: { ...state.improved, [event.unit.at]: true } };
    case 'rested':
      return withHP(state, end, event.unit, event.hp - event.amount, event.hp);
    case 'mauled':
      return withHP(state, end, event.unit, event.hp + event.amount, event.hp);
    case 'breathed':
      return { ...state, improved: except(state.improved, Atlas.of(state).within(event.wild.at, 1)) };
    default:
      return state;
  }
}

/** For each wild that stirs, the index of its first event and of the one after its last. */
function stirrings(events: readonly Event[]): { start: number; end: number }[] {
  const spans: { start: number; end: number; at: Coord }[] = [];
  for (const [index, event] of events.entries()) {
    const last = spans.at(-1);
    if (event.type === 'turnBegan') break;
    if ('wild' in event && ['wildMoved', 'breathed', 'mauled', 'plundered'].includes(event.type)) {
      const start = last?.at === event.wild.at ? spans.pop()?.start : undefined;
      spans.push({ start: start ?? index, end: index + 1, at: 'to' in event ? event.to : event.wild.at });
    } else if (last && (event.type === 'killed' || event.type === 'rewarded')) last.end = index + 1;
  }
  return spans;
}

/** A round's end, a wild at a time so that the camera can follow, and then a new age and each wild that it rouses. */
export const wildFrames: Framer<'conquest'> = (before, after, events) => {
  const [old, next] = [before.view.game, after.view.game];
  if (!old || !next) return [];
  const telling = (count: number): typeof after.chronicle =>
    after.chronicle.slice(0, before.chronicle.length + count);

  const frames = stirrings(events).map(({ start, end }): Frame<'conquest'> => {
    const own = events.slice(start, end);
    const game = events.slice(0, end).reduce((state, event) => afterEvent(state, event, next), old);
    const linger = own.at(-1)?.type === 'wildMoved' ? LINGER_MS.step : LINGER_MS.blow;
    return {
      viewerState: { ...after, view: { ...before.view, game, place: undefined }, chronicle: telling(end) },
      ms: own.reduce((ms, event) => ms + leadOf(event), linger),
    };
  });

  for (const [index, event] of events.entries()) {
    if (event.type !== 'ageBegan' && event.type !== 'wildCame') continue;
    const toCome = events
      .slice(index + 1)
      .flatMap((later) => (later.type === 'wildCame' ? later.wild.at : []));
    const game = { ...next, wilds: except(next.wilds ?? {}, toCome) };
    frames.push({
      viewerState: {
        ...after,
        view: { ...after.view, game, place: undefined },
        chronicle: telling(index + 1),
      },
      ms: LINGER_MS[event.type === 'ageBegan' ? 'age' : event.wild.kind === 'dragon' ? 'dragon' : 'raider'],
    });
  }
  return frames;
};

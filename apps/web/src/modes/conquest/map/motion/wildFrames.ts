import type { MatchEvent } from '@lairlands/core';
import type { Conquest, Figure } from '@lairlands/core/conquest';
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

/** Events name no ids, so the unit is the one that had this much HP, or one that is gone by the `end`. */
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
  const rest = state.stacks[at]?.filter((id) => id !== unit.id) ?? [];
  const stacks = rest.length > 0 ? { ...state.stacks, [at]: rest } : except(state.stacks, [at]);
  return { ...state, units: except(state.units, [unit.id]), stacks };
}

/** The map as it looks once one more event of a round's end has been seen. */
function afterEvent(state: Conquest, event: Event, end: Conquest): Conquest {
  const { wilds = {} } = state;
  switch (event.type) {
    case 'wildMoved': {
      const wild = wilds[event.wild.at];
      return wild ? { ...state, wilds: { ...except(wilds, [event.wild.at]), [event.to]: wild } } : state;
    }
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

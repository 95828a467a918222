import type { Table } from '@lairlands/client';
import type { MatchEvent, Mode } from '@lairlands/core';
import type { Answer, Refused, Sight } from '@lairlands/protocol';
import { create } from 'zustand';
import { type Frame, framesOf } from '../../modes/shared/battle/battleFrames.ts';
import { tempo } from '../../settings/tempo.ts';

/** What the screens need of a table. The guided game and a file have ones that live in the browser. */
export type AnyTable<M extends Mode = Mode> = Pick<
  Table<M>,
  'sight' | 'listen' | 'join' | 'pick' | 'order' | 'send' | 'say' | 'now' | 'leave'
> & { /** Its match is not on the server. */ readonly offline?: true };

/** What a mode's screen is given. */
export interface Seated<M extends Mode = Mode> {
  readonly table: AnyTable<M>;
  /** What is on screen: behind the table while a battle plays out, ahead of it by orders on their way. */
  readonly sight: Sight<M>;
  /** A command is on its way, or its result is still playing out. */
  readonly busy: boolean;
}

/** Shows the effect of an order that has not been answered. Once the sight has it, it changes nothing. */
export type Foresight = (sight: Sight) => Sight;

interface OpenMatch {
  readonly table?: AnyTable;
  readonly confirmed?: Sight;
  readonly foresights: readonly Foresight[];
  readonly sight?: Sight;
  readonly refusal?: Refused;
  /** How much of the chronicle was history when it was fetched. */
  readonly history: number;
  readonly sending: boolean;
  readonly playing: boolean;
}

const CLOSED: OpenMatch = { foresights: [], history: 0, sending: false, playing: false };
/** A viewer who is further behind than this jumps to the present. */
const MAX_FRAMES = 16;
const FRESH_EVENTS = 16;

export const useMatch = create<OpenMatch>(() => CLOSED);

/** The sight that the frames lead up to. */
let latest: Sight | undefined;
let lookingBack = false;
let frames: Frame[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

function show(change: Partial<OpenMatch>): void {
  const { confirmed, foresights } = { ...useMatch.getState(), ...change };
  useMatch.setState({
    ...change,
    sight: confirmed && foresights.reduce((sight, next) => next(sight), confirmed),
  });
}

function play(): void {
  clearTimeout(timer);
  const frame = frames.shift();
  timer = frame?.ms ? setTimeout(play, frame.ms * tempo()) : undefined;
  if (frame) show({ confirmed: frame.sight, playing: frames.length > 0 });
  if (frame && !frame.ms) play();
}

export function skipAhead(): void {
  frames = frames.slice(-1);
  const present = frames[0]?.sight;
  if (present) useMatch.setState({ history: present.chronicle.length });
  play();
}

/** Returns the function that takes the foresight away. */
export function foresee(foresight: Foresight): () => void {
  show({ foresights: [...useMatch.getState().foresights, foresight] });
  return () => show({ foresights: useMatch.getState().foresights.filter((each) => each !== foresight) });
}

/** Puts a match in the store and keeps it there. Returns the function that closes it. */
export function openMatch(opening: Promise<Answer<{ table: AnyTable }>>): () => void {
  let closed = false;
  void opening.then((answer) => {
    if (closed) return;
    if (answer.ok) follow(answer.table);
    else useMatch.setState({ refusal: answer });
  });
  return () => {
    closed = true;
    frames = [];
    play();
    useMatch.getState().table?.leave();
    useMatch.setState(CLOSED, true);
    void opening.then((answer) => answer.ok && answer.table.leave());
  };
}

function follow(table: AnyTable): void {
  latest = table.sight;
  lookingBack = false;
  show({ table, confirmed: latest, history: latest.chronicle.length });
  // While the past is on screen, the present only has to make its bars look again.
  table.listen((sight, events) => (lookingBack ? show({}) : enqueue(sight, events)));
}

function enqueue(sight: Sight, events?: readonly MatchEvent[]): void {
  const live = events && frames.length < MAX_FRAMES && !document.hidden;
  frames.push(...(live && latest && tempo() > 0 ? framesOf(latest, sight, events) : [{ sight, ms: 0 }]));
  latest = sight;
  if (!live) skipAhead();
  else if (!timer) play();
}

/** Shows a sight of the past in place of the table's, after the `events` that led to it. With none, the present is back. */
export function lookBack(past: Sight | undefined, events?: readonly MatchEvent[]): void {
  lookingBack = past !== undefined;
  const sight = past ?? useMatch.getState().table?.sight;
  if (sight) enqueue(sight, events);
}

/** The last events that arrived live, for effects that play once when their key first appears. */
export function useFreshEvents(): { serial: number; event: MatchEvent }[] {
  const chronicle = useMatch(({ sight }) => sight?.chronicle) ?? [];
  const history = useMatch((match) => match.history);
  const first = Math.max(history, chronicle.length - FRESH_EVENTS);
  return chronicle.slice(first).map((event, index) => ({ serial: first + index, event }));
}

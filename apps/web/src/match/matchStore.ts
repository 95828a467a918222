import type { Table } from '@lairlands/client';
import type { MatchEvent, Mode, Viewer } from '@lairlands/core';
import type { Answer, Refused, Sight } from '@lairlands/protocol';
import { create } from 'zustand';
import { client } from '../connection.ts';
import { notify } from '../frame/notify.ts';
import { type Frame, framesOf } from './frames.ts';

/** What a mode's screen is given. */
export interface Seated<M extends Mode = Mode> {
  readonly table: Table<M>;
  /** What is on screen, which trails the table's own sight while a battle plays out. */
  readonly sight: Sight<M>;
  /** A command is on its way, or its result is still playing out. */
  readonly busy: boolean;
}

interface OpenMatch {
  readonly table?: Table;
  readonly sight?: Sight;
  readonly refusal?: Refused;
  /** How much of the chronicle was history when it was fetched. */
  readonly history: number;
  readonly sending: boolean;
  readonly playing: boolean;
}

const CLOSED: OpenMatch = { history: 0, sending: false, playing: false };
/** A viewer who is further behind than this jumps to the present. */
const MAX_FRAMES = 16;
const FRESH_EVENTS = 16;

export const useMatch = create<OpenMatch>(() => CLOSED);

/** Puts a match in the store and keeps it there. Returns the function that closes it. */
export function openMatch(code: string, as: Viewer | undefined): () => void {
  let closed = false;
  let frames: Frame[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  const play = (): void => {
    clearTimeout(timer);
    const frame = frames.shift();
    timer = frame?.ms ? setTimeout(play, frame.ms) : undefined;
    if (frame) useMatch.setState({ sight: frame.sight, playing: frames.length > 0 });
    if (frame && !frame.ms) play();
  };

  const watching = client.watch(code, as).then((answer) => {
    if (!answer.ok) {
      if (!closed) useMatch.setState({ refusal: answer });
      return undefined;
    }
    const { table } = answer;
    if (closed) return table;
    let latest = table.sight;
    useMatch.setState({ ...CLOSED, table, sight: latest, history: latest.chronicle.length }, true);
    table.listen((sight, events) => {
      if (events && frames.length < MAX_FRAMES && wantsMotion()) {
        frames.push(...framesOf(latest, sight, events));
        if (!timer) play();
      } else {
        frames = [{ sight, ms: 0 }];
        useMatch.setState({ history: sight.chronicle.length });
        play();
      }
      latest = sight;
    });
    return table;
  });

  return () => {
    closed = true;
    clearTimeout(timer);
    useMatch.setState(CLOSED, true);
    void watching.then((table) => table?.leave());
  };
}

function wantsMotion(): boolean {
  return !document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

const queued = new Set<string>();
let lastSent: Promise<unknown> = Promise.resolve();

/** Sends a command after those before it, and shows a refusal. One with the `key` of a waiting one is a double click. */
export async function send(command: () => Promise<Answer>, key = 'table'): Promise<boolean> {
  if (queued.has(key)) return false;
  queued.add(key);
  useMatch.setState({ sending: true });
  const sent = lastSent.then(command);
  lastSent = sent;
  const answer = await sent;
  queued.delete(key);
  useMatch.setState({ sending: queued.size > 0 });
  if (!answer.ok) notify(answer.message);
  return answer.ok;
}

/** The last events that arrived live, for effects that play once when their key first appears. */
export function useFreshEvents(): { serial: number; event: MatchEvent }[] {
  const chronicle = useMatch(({ sight }) => sight?.chronicle) ?? [];
  const history = useMatch((match) => match.history);
  const first = Math.max(history, chronicle.length - FRESH_EVENTS);
  return chronicle.slice(first).map((event, index) => ({ serial: first + index, event }));
}

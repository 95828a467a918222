import type { Table } from '@lairlands/client';
import { type MatchEvent, type MatchView, spectatorDelay, type Viewer } from '@lairlands/core';
import type { ChatLine, ViewerState } from '@lairlands/protocol';

/** One view that a table showed, with the events that came with it. */
export interface Frame {
  readonly viewer: Viewer;
  readonly view: MatchView;
  readonly events: readonly MatchEvent[];
  /** Whether `events` is the whole chronicle, and not only what followed the frame before. */
  readonly whole: boolean;
}

/** All that one table has shown. A resync replaces the table's state, which would hide what it showed wrongly. */
export class Transcript {
  readonly frames: Frame[] = [];
  readonly lines = new Set<ChatLine>();
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    this.#record(table.state);
    table.listen((state, events) => this.#record(state, events));
  }

  get last(): ViewerState {
    return this.#table.state;
  }

  /** At the end of a match under fog, a table goes on to fetch what was hidden. */
  isComplete(): boolean {
    const { view } = this.last;
    return view.outcome !== undefined && (spectatorDelay(view) === 0 || this.frames.at(-1)?.whole === true);
  }

  #record({ viewer, view, chronicle, chat }: ViewerState, events?: readonly MatchEvent[]): void {
    for (const line of chat) this.lines.add(line);
    // Chat and attendance come with the view that was there already.
    if (view !== this.frames.at(-1)?.view)
      this.frames.push({ viewer, view, events: events ?? chronicle, whole: events === undefined });
  }
}

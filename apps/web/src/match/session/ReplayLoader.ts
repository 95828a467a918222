import type { Viewer } from '@lairlands/core';
import type { MatchFile, Past } from '@lairlands/core/replay';
import { type Replay, replayOfRecord } from '@lairlands/core/replay';
import { createStore } from 'zustand';
import type { MatchRecords } from '../../api/matchRecords.ts';
import type { Reply } from '../../api/reply.ts';
import type { MatchTable } from './MatchTable.ts';

export interface LoadedReplay {
  readonly replay?: Replay;
  /** Whose view of the match it shows. */
  readonly eyes: Viewer;
  /** Why the last fetch of the finished match failed. Nothing fetches it unasked until this is cleared. */
  readonly failure?: string;
}

/** Gets a match's past ready for seeking. */
export class ReplayLoader {
  readonly store = createStore<LoadedReplay>(() => ({ eyes: 'spectator' }));
  readonly #table: Pick<MatchTable, 'state'>;
  readonly #records: MatchRecords;
  readonly #notify: (text: string) => void;
  #file: MatchFile | undefined;
  #wholePast: Reply<Past> | undefined;
  #disposed = false;

  constructor(table: Pick<MatchTable, 'state'>, records: MatchRecords, notify: (text: string) => void) {
    this.#table = table;
    this.#records = records;
    this.#notify = notify;
  }

  /** The file of the finished match, which is fetched until it has come once. */
  async file(): Promise<Reply<{ file: MatchFile }>> {
    if (this.#file) return { ok: true, file: this.#file };
    const answer = await this.#records.file();
    if (answer.ok) this.#file = answer.file;
    return !answer.ok && answer.code === 'dailySealed' ? answer : this.#noted(answer);
  }

  /** All of the finished match: its file, or while that is held back, all that a spectator saw of it. */
  async whole(): Promise<Reply<{ file: MatchFile } | Past>> {
    if (this.#wholePast) return this.#wholePast;
    const answer = await this.file();
    if (answer.ok || answer.code !== 'dailySealed') return answer;
    const past = this.#noted(await this.#records.past());
    if (!past.ok) return past;
    const end = past.updates.findIndex(({ patch }) => patch.outcome);
    // It shared a request that was made before the end.
    if (end < 0) return this.whole();
    this.#wholePast = { ...past, updates: past.updates.slice(0, end + 1) };
    return this.#wholePast;
  }

  /** Lets all that waits for the file ask for it again. */
  retry(): void {
    this.store.setState({ failure: undefined });
  }

  /** All of a finished match, and what spectators have seen of a live one. */
  async load(eyes: Viewer = this.store.getState().eyes): Promise<Replay | undefined> {
    const over = this.#isOver();
    const answer = await (over ? this.whole() : this.#records.past());
    if (this.#disposed) return undefined;
    if (!answer.ok) return void this.#notify(answer.message);
    // It ended while its past was on the way.
    if (!over && this.#isOver()) return this.load(eyes);
    const replay = replayOfRecord(answer, eyes);
    this.store.setState({ replay, eyes });
    return replay;
  }

  dispose(): void {
    this.#disposed = true;
  }

  #noted<T>(answer: Reply<T>): Reply<T> {
    this.store.setState({ failure: answer.ok ? undefined : answer.message });
    return answer;
  }

  #isOver(): boolean {
    return this.#table.state.view.outcome !== undefined;
  }
}

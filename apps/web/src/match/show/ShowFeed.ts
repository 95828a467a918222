import { type Replay, replayOfRecord } from '@lairlands/core/replay';
import type { ShowView } from '@lairlands/protocol';
import type { Outlook, ShowState } from '@lairlands/show';
import { createStore } from 'zustand';
import type { MatchSession } from '../session/MatchSession.ts';
import { guessStore } from './guesses.ts';

export interface Fed {
  /** From the server. It may be ahead of the screen. */
  readonly live?: ShowView;
  /** The server's last outlooks, each with how many events it knew of. */
  readonly outlooks: readonly { readonly told: number; readonly outlook: Outlook }[];
  /** A finished match as its spectators saw it, and the show made of that. */
  readonly whole?: { readonly replay: Replay; readonly show: ShowState };
  /** The most events that have been on screen. Nothing later may be told. */
  readonly seen: number;
  /** Why there is no show. */
  readonly refusal?: string;
}

type Whole = Extract<Awaited<ReturnType<MatchSession['loader']['whole']>>, { ok: true }>;

/** More than playback can be behind. */
const KEPT_OUTLOOKS = 64;

/** All that is known of an open match's show, live or from its record. */
export class ShowFeed {
  readonly store = createStore<Fed>(() => ({ outlooks: [], seen: 0 }));
  readonly #session: MatchSession;

  constructor(session: MatchSession) {
    this.#session = session;
    const note = (): void => {
      const seen = session.playback.store.getState().viewerState.chronicle.length;
      if (seen > this.store.getState().seen) this.store.setState({ seen });
    };
    // Whoever opens a finished match is shown its end first.
    if (session.table.state.view.outcome) this.store.setState({ seen: Infinity });
    session.playback.store.subscribe(note);
    note();
  }

  take(live: ShowView): void {
    const { outlooks } = this.store.getState();
    const { outlook, curve, remarks } = live;
    const told = Math.max(
      this.#session.table.state.chronicle.length,
      curve.at(-1)?.told ?? 0,
      remarks.at(-1)?.told ?? 0,
    );
    this.#session.partsOf(guessStore).setState({ guess: live.guess, guesses: live.guesses });
    const isNew = outlook && outlook !== outlooks.at(-1)?.outlook;
    this.store.setState({
      live,
      refusal: undefined,
      outlooks: isNew ? [...outlooks.slice(1 - KEPT_OUTLOOKS), { told, outlook }] : outlooks,
    });
  }

  refuse(refusal: string): void {
    this.store.setState({ refusal, live: undefined, outlooks: [] });
  }

  /** Makes the show of the finished match with `showOf`, unless that is done. */
  async readRecord(showOf: (record: Whole) => Promise<ShowState | undefined>): Promise<void> {
    if (this.store.getState().whole) return;
    const record = await this.#session.loader.whole();
    const show = record.ok && (await showOf(record));
    if (!record.ok || !show) return;
    this.store.setState({ whole: { replay: replayOfRecord(record), show }, refusal: undefined });
  }

  /** Puts a moment of the show on screen, and stops there. */
  goTo(told: number): void {
    const { player, loader } = this.#session;
    const { whole } = this.store.getState();
    player.setRunning(false);
    // A side's eyes see fewer events than the show counts, but the same moments.
    if (whole && loader.store.getState().eyes !== 'spectator')
      player.seek(whole.replay.moments.findLastIndex((moment) => moment.told <= told));
    else void player.goTo(told);
  }
}

export function showFeed(session: MatchSession): ShowFeed {
  return new ShowFeed(session);
}

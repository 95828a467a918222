import type { Cheers, Notice } from '@lairlands/protocol';
import type { Step } from '../store/Step.ts';

/** What changed in the store. It is only a hint: a node that misses one finds the change by polling. */
export type News =
  | { readonly type: 'lobby' | 'paired' | 'sessionsEnded' }
  | { readonly type: 'merged' | 'joined'; readonly guests: readonly string[] }
  | { readonly type: 'notice'; readonly guest: string; readonly notice: Notice }
  | { readonly type: 'audited' }
  | { readonly type: 'conduct'; readonly guest: string }
  | CrowdNews
  | ProbeNews;

/** For the nodes that have one match in memory. A step is the one that has just been committed. */
export type MatchNews =
  { readonly type: 'step'; readonly step: Step } | { readonly type: 'chat' | 'presence' };

/** Cheers are in no store, so a node that misses them goes without. */
export type CrowdNews =
  | { readonly type: 'cheered'; readonly show: string; readonly cheers: Cheers }
  | { readonly type: 'guessed'; readonly show: string };

/** A node asks who is alive, and each that is answers. */
export type ProbeNews = { readonly type: 'rollCall' } | { readonly type: 'here'; readonly node: string };

/** What nodes share besides the store. Nothing in it needs to last. */
export interface Relay {
  /** While it is not, news may be lost. */
  isUp(): boolean;
  /** Tells the other nodes. */
  announce(news: News): void;
  listen(listener: (news: News) => void): void;
  /** Tells the other nodes that follow the match. */
  tell(match: string, news: MatchNews): void;
  /** Resolves once later news will be heard, or the relay has proved to be down. */
  follow(match: string, listener: (news: MatchNews) => void): Promise<void>;
  unfollow(match: string): void;
  /**
   * Adds to a count that starts afresh in each window of time, and gives its total over all nodes. It never fails.
   * A node keeps less than `slack` to itself, and until then hears nothing of the others' counts.
   */
  count(
    key: string,
    windowMs: number,
    now: number,
    amount?: number,
    slack?: number,
  ): number | Promise<number>;
}

import { applyPatch } from '@lairlands/core';
import {
  type Answer,
  type Cheer,
  type Cheers,
  type Refused,
  type ShowNews,
  type ShowView,
  tidyCode,
} from '@lairlands/protocol';
import type { RetryingSocket } from './RetryingSocket.ts';

export interface ShowListener {
  /** Gets the whole view, at first and after each change. */
  onView(view: ShowView): void;
  onCheers?(cheers: Cheers): void;
  /** Also later on, if the guest comes to play against another person. Watch anew to try again. */
  onRefused?(refusal: Refused): void;
}

interface Subscription {
  readonly listeners: Set<ShowListener>;
  readonly stopAsking: () => void;
  view?: ShowView;
}

/** The chances, commentary and crowd of matches. All who watch one share a subscription. */
export class Shows {
  readonly #link: RetryingSocket;
  readonly #subscriptions = new Map<string, Subscription>();

  constructor(link: RetryingSocket) {
    this.#link = link;
    link.socket.on('show', (news) => this.#hear(news));
    link.socket.on('showClosed', ({ match, refusal }) => this.#refuse(match, refusal));
  }

  /** Returns the function that stops it. */
  watch(code: string, listener: ShowListener): () => void {
    const match = tidyCode(code);
    const subscription = this.#subscriptions.get(match) ?? this.#subscribe(match);
    const { listeners, view } = subscription;
    listeners.add(listener);
    if (view) listener.onView(view);
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0 || this.#subscriptions.get(match) !== subscription) return;
      this.#end(match);
      this.#link.ask('unwatchShow', { match }, () => {});
    };
  }

  /** It comes back among the next `onCheers`. Like `guess`, it needs the show to be watched. */
  cheer(match: string, cheer: Cheer): Promise<Answer> {
    return new Promise((resolve) => this.#link.ask('cheer', { match, cheer }, resolve));
  }

  /** The view has the guess when this resolves, and the tally within a second or so. */
  async guess(code: string, side: 0 | 1): Promise<Answer> {
    const match = tidyCode(code);
    const answer = await new Promise<Answer>((resolve) => this.#link.ask('guess', { match, side }, resolve));
    const view = this.#subscriptions.get(match)?.view;
    if (answer.ok && view) this.#show({ ...view, guess: side });
    return answer;
  }

  #subscribe(match: string): Subscription {
    const stopAsking = this.#link.keepAsking('watchShow', { match }, (answer) =>
      answer.ok ? this.#show(answer.show) : this.#refuse(match, answer),
    );
    const subscription = { listeners: new Set<ShowListener>(), stopAsking };
    this.#subscriptions.set(match, subscription);
    return subscription;
  }

  #hear({ match, curve, remarks, patch, cheers }: ShowNews): void {
    const { view, listeners = [] } = this.#subscriptions.get(match) ?? {};
    // The view that is on its way is newer than anything sent before it.
    if (!view) return;
    if (curve || remarks || patch) {
      this.#show({
        ...applyPatch(view, patch ?? {}),
        ...(curve && { curve: [...view.curve, ...curve] }),
        ...(remarks && { remarks: [...view.remarks, ...remarks] }),
      });
    }
    if (cheers) for (const listener of [...listeners]) listener.onCheers?.(cheers);
  }

  #show(view: ShowView): void {
    const subscription = this.#subscriptions.get(view.match);
    if (!subscription) return;
    subscription.view = view;
    for (const listener of [...subscription.listeners]) listener.onView(view);
  }

  #refuse(match: string, refusal: Refused): void {
    const listeners = [...(this.#subscriptions.get(match)?.listeners ?? [])];
    this.#end(match);
    for (const listener of listeners) listener.onRefused?.(refusal);
  }

  #end(match: string): void {
    this.#subscriptions.get(match)?.stopAsking();
    this.#subscriptions.delete(match);
  }
}

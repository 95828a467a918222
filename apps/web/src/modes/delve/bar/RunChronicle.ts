import { isTableEvent, type MatchEvent } from '@lairlands/core';
import { type DelveEvent, narratorOf, type Run } from '@lairlands/core/delve';
import type { Line, Tone } from '../../../match/Chronicle.tsx';

type Events = readonly MatchEvent<'delve'>[];

const TONES: Partial<Record<DelveEvent['type'], Tone>> = {
  descended: 'heading',
  entered: 'heading',
  rolled: 'major',
  took: 'major',
  fell: 'major',
  fightEnded: 'major',
  spent: 'minor',
  diceChanged: 'minor',
  tookBack: 'minor',
  offered: 'minor',
};

/** Tells each event of a run once, however often its chronicle grows, or shrinks in a replay. */
export class RunChronicle {
  readonly #narrate: (event: DelveEvent) => string | undefined;
  readonly #told: { readonly event: MatchEvent<'delve'>; readonly line: Line | undefined }[] = [];

  constructor(run: Run, own: boolean) {
    this.#narrate = narratorOf(run, own);
  }

  linesOf(events: Events): (Line | undefined)[] {
    const told = this.#told;
    let known = Math.min(told.length, events.length);
    while (known > 0 && told[known - 1]?.event !== events[known - 1]) known--;
    if (known < events.length) {
      // A prediction can be taken back. The narrator then hears the fight again, to know who is in it.
      if (known < told.length)
        told.length = Math.max(
          0,
          told.findLastIndex(({ event }, at) => at < known && event.type === 'fightBegan'),
        );
      for (const event of events.slice(told.length)) told.push({ event, line: this.#lineOf(event) });
    }
    return told.slice(0, events.length).map(({ line }) => line);
  }

  #lineOf(event: MatchEvent<'delve'>): Line | undefined {
    if (isTableEvent(event)) return undefined;
    const text = this.#narrate(event);
    return text === undefined ? undefined : { text, tone: TONES[event.type] ?? 'plain' };
  }
}

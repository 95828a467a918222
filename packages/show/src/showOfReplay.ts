import type { Replay } from '@lairlands/core/replay';
import { Show } from './Show.ts';
import type { ShowState } from './ShowState.ts';

/** What a show that had followed these moments would have made of them. The replay must be a spectator's. */
export function showOfReplay({ moments, events }: Replay): ShowState {
  const show = new Show();
  let since = 0;
  for (const { view, told } of moments) {
    show.follow(view, events.slice(since, told));
    since = told;
  }
  return show.state;
}

import type { Storages } from '../../browser/storage.ts';
import { browserStorage } from '../../browser/storage.ts';
import { afterPaint, schedule } from '../../browser/timers.ts';
import { tempo } from '../../settings/tempo.ts';
import { notify } from '../../ui/notify.ts';
import type { Pace } from './Playback.ts';

/** What a session takes from the browser that it runs in. A test gives its own. */
export interface Host extends Pace {
  readonly storage: Storages;
  readonly notify: (text: string) => void;
  /** Settles once what has just changed is on screen, or at once if nobody is looking. */
  readonly painted: () => Promise<void>;
}

/** A page that is hidden before its next frame never draws it. */
const LONGEST_FRAME_MS = 100;

function painted(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return new Promise((resolve) => {
    afterPaint(resolve);
    schedule(resolve, LONGEST_FRAME_MS);
  });
}

export const browserHost: Host = {
  schedule,
  tempo,
  isHidden: () => document.hidden,
  storage: browserStorage,
  notify,
  painted,
};

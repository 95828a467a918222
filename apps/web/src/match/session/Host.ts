import type { Storages } from '../../browser/storage.ts';
import { browserStorage } from '../../browser/storage.ts';
import { schedule } from '../../browser/timers.ts';
import { tempo } from '../../settings/tempo.ts';
import { notify } from '../../ui/notify.ts';
import type { Pace } from './Playback.ts';

/** What a session takes from the browser that it runs in. A test gives its own. */
export interface Host extends Pace {
  readonly storage: Storages;
  readonly notify: (text: string) => void;
}

export const browserHost: Host = {
  schedule,
  tempo,
  isHidden: () => document.hidden,
  storage: browserStorage,
  notify,
};

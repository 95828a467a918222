import type { GuestIds } from '../store/GuestStore.ts';

/** Who asks. */
export interface Caller {
  readonly guest: string;
  /** Their own id, and those of the guests merged into them. */
  readonly ids: GuestIds;
  readonly address: string;
}

import type { Front } from './guards/Front.ts';
import type { Guards } from './guards/Guards.ts';
import type { Guests } from './guests/Guests.ts';
import type { LiveList } from './lobby/LiveList.ts';
import type { QuickMatch } from './lobby/QuickMatch.ts';
import type { Matches } from './matches/Matches.ts';
import type { Pacer } from './Pacer.ts';
import type { Site } from './Site.ts';

/** What routes and sockets work with. */
export interface Services extends Site {
  readonly front: Front;
  readonly guards: Guards;
  readonly guests: Guests;
  readonly matches: Matches;
  /** Long chronicles go out one at a time. */
  readonly pacer: Pacer;
  readonly liveList: LiveList;
  readonly quickMatch: QuickMatch;
}

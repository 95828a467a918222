import type { Examples, Scene } from './Example.ts';
import { ACCOUNTS } from './examples/account.ts';
import { ART } from './examples/art.tsx';
import { CIVIL } from './examples/civil.tsx';
import { CONQUEST } from './examples/conquest.ts';
import { CONQUEST_ENDS } from './examples/conquestEnds.ts';
import { CONQUEST_FIELD } from './examples/conquestField.ts';
import { CONQUEST_ORDERS } from './examples/conquestOrders.ts';
import { CONQUEST_REVIEW } from './examples/conquestReview.ts';
import { COURT } from './examples/court.ts';
import { DELVE_PAGES } from './examples/delvePages.ts';
import { DELVE_RUN } from './examples/delveRun.ts';
import { DICE_FIGHT } from './examples/diceFight.ts';
import { DUEL } from './examples/duel.ts';
import { DUEL_PAGES } from './examples/duelPages.ts';
import { FRIENDS } from './examples/friends.ts';
import { GUEST } from './examples/guest.ts';
import { GUIDE } from './examples/guide.ts';
import { HUNT } from './examples/hunt.ts';
import { PAGES } from './examples/pages.ts';
import { PARTS } from './examples/parts.tsx';
import { RATINGS } from './examples/ratings.ts';
import { SHOW } from './examples/show.ts';
import { TABLE } from './examples/table.ts';
import { TOURNAMENTS } from './examples/tournaments.ts';
import { TV } from './examples/tv.tsx';

const AREAS: Readonly<Record<string, Examples>> = {
  Parts: PARTS,
  Art: ART,
  Pages: PAGES,
  Guide: GUIDE,
  Guest: GUEST,
  Account: ACCOUNTS,
  Ratings: RATINGS,
  Tournaments: TOURNAMENTS,
  TV,
  Friends: FRIENDS,
  Civil: CIVIL,
  'Any match': TABLE,
  Show: SHOW,
  'Delve run': DELVE_RUN,
  'Delve pages': DELVE_PAGES,
  Hunt: HUNT,
  'Dice fight': DICE_FIGHT,
  Duel: DUEL,
  'Duel pages': DUEL_PAGES,
  Conquest: CONQUEST,
  'Conquest field': CONQUEST_FIELD,
  'Conquest orders': CONQUEST_ORDERS,
  Court: COURT,
  'Conquest ends': CONQUEST_ENDS,
  'Conquest review': CONQUEST_REVIEW,
};

export interface Entry {
  /** Its address: `hunt/own-turn`. */
  readonly id: string;
  readonly area: string;
  readonly name: string;
  readonly scene: () => Scene;
}

function slugOf(words: string): string {
  return words.toLowerCase().replaceAll('’', '').replace(/\W+/g, '-');
}

export const CATALOGUE: readonly Entry[] = Object.entries(AREAS).flatMap(([area, examples]) =>
  Object.entries(examples).map(([name, scene]) => ({
    id: `${slugOf(area)}/${slugOf(name)}`,
    area,
    name,
    scene,
  })),
);

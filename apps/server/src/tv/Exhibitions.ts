import { mindOf } from '@lairlands/bots';
import { type Actor, type BotLevel, FairDice, type Mode, newestRules, SECOND } from '@lairlands/core';
import { usualSettings } from '@lairlands/protocol';
import type { Bots } from '../bots/Bots.ts';
import type { Uptime } from '../cluster/Uptime.ts';
import { EXHIBITOR, isExhibition } from '../matches/botSeats.ts';
import { TAKEOVER_MS } from '../matches/dueAt.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { newCode } from '../matches/newCode.ts';
import type { Store } from '../store/Store.ts';
import type { Exhibition } from '../store/shows/ExhibitionStore.ts';

/** Older ones are deleted. */
export const KEPT_EXHIBITIONS = 30;
/** Longer than any pause of bots that play. */
const RESTING_MS = 20 * SECOND;

function exhibitor(name: string, bot: BotLevel): Actor {
  return { guest: EXHIBITOR, name, bot };
}

/** In the order in which the main channel shows them. Conquest's Warlord would keep a thread too busy. */
const BILL: readonly { readonly mode: Mode; readonly cast: readonly Actor[] }[] = [
  { mode: 'conquest', cast: [exhibitor('Blue Knight', 'knight'), exhibitor('Red Knight', 'knight')] },
  { mode: 'duel', cast: [exhibitor('Blue Warlord', 'warlord'), exhibitor('Red Warlord', 'warlord')] },
  { mode: 'delve', cast: [exhibitor('Warlord', 'warlord')] },
];

interface Deps {
  readonly store: Store;
  readonly matches: Matches;
  readonly bots: Bots;
  readonly uptime: Uptime;
}

/** The unlisted matches that bots play for the TV. Each rests while nobody watches it, and is taken up again later. */
export class Exhibitions {
  readonly #deps: Deps;
  /** Made here, and not yet begun. No other node plays them. */
  readonly #made = new WeakSet<LiveMatch>();

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  isResting({ match, stirredAt }: LiveMatch): boolean {
    return isExhibition(match) && this.#deps.uptime.now() - stirredAt >= RESTING_MS;
  }

  /** The unfinished one, or else a new one. There is none of a mode that is not on the bill. */
  async current(mode?: Mode): Promise<LiveMatch | undefined> {
    const { exhibitions, matches: index } = this.#deps.store;
    const isWanted = (each: Exhibition & { isOver: boolean }): boolean =>
      !each.isOver && (mode ?? each.mode) === each.mode && !index.isHidden(each.match);
    let all = await exhibitions.all();
    if (!all.some(isWanted)) {
      const last = BILL.findIndex((each) => each.mode === all[0]?.mode);
      const next = mode ? BILL.find((each) => each.mode === mode) : BILL[(last + 1) % BILL.length];
      if (!next) return undefined;
      const number = (all[0]?.number ?? 0) + 1;
      await exhibitions.add({ number, mode: next.mode, match: newCode() });
      await exhibitions.deleteUpTo(number - KEPT_EXHIBITIONS);
      all = await exhibitions.all();
    }
    const wanted = all.find(isWanted);
    return wanted && this.#open(wanted);
  }

  /** Sets the bots going in those that are watched here, unless another node seems to play them. */
  wakeWatched(): void {
    const { matches, bots, uptime } = this.#deps;
    for (const live of matches.peekAll()) {
      if (!isExhibition(live.match) || !live.isWatched()) continue;
      if (this.#made.delete(live) || uptime.now() - live.stirredAt >= TAKEOVER_MS) bots.wake(live);
    }
  }

  async #open(exhibition: Exhibition): Promise<LiveMatch | undefined> {
    const { store, matches } = this.#deps;
    const { match: id, mode } = exhibition;
    const cast = BILL.find((each) => each.mode === mode)?.cast;
    const settings = { ...usualSettings(mode, newestRules(mode)), listed: false };
    const isNew = cast && !(await matches.find(id)) && (await matches.create(id, settings, cast, {}));
    const live = await matches.find(id);
    if (live && !isExhibition(live.match)) {
      // Somebody's match has drawn the same code.
      await store.exhibitions.remove(exhibition);
      return undefined;
    }
    if (live && isNew) {
      await pickApart(live, cast);
      this.#made.add(live);
    }
    return live;
  }
}

/** Bots cannot see each other's picks, and by themselves would now and then bring the same hero. */
async function pickApart(live: LiveMatch, cast: readonly Actor[]): Promise<void> {
  const { mode, rules } = live.match;
  const dice = new FairDice(live.id);
  for (const [seat, actor] of cast.entries()) {
    let pick = mindOf(mode).pick(dice, rules);
    while (live.match.players.some((player) => player.pick?.hero === pick.hero))
      pick = mindOf(mode).pick(dice, rules);
    await live.submit({ ...actor, seat }, `pick-${seat}`, { type: 'pick', pick });
  }
}

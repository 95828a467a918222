import { capitalised, type MatchView } from '@lairlands/core';
import { sideName } from '@lairlands/show';

type Pair = readonly [string, string];

/** The two sides of a show. */
export interface Rivals {
  /** As the commentary has them, so that the whole desk says the same. */
  readonly names: Pair;
  /** With who plays each, and no name twice. */
  readonly billing: Pair;
  /** The second one's colour. */
  readonly rival: 'red' | 'monster';
}

/** Whoever plays alone plays against the dungeon. */
export function rivalsOf(view: MatchView): Rivals {
  const nameOf = (seat: number): string => {
    const name = sideName(seat, view);
    return view.players[seat] ? name : capitalised(name);
  };
  const billed = (seat: number): string => {
    const name = nameOf(seat);
    const player = view.players[seat]?.name ?? name;
    if (player.startsWith(`${name} `)) return player;
    return name === player || name.endsWith(` ${player}`) ? name : `${name} · ${player}`;
  };
  return {
    names: [nameOf(0), nameOf(1)],
    billing: [billed(0), billed(1)],
    rival: view.players.length > 1 ? 'red' : 'monster',
  };
}

export function tintOf(side: number, { rival }: Rivals): string {
  return side === 0 ? 'blue' : rival;
}

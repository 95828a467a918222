import type { Client } from '@lairlands/client';
import { FairDice, gameOf, oneOf } from '@lairlands/core';
import type { NewMatch } from '@lairlands/protocol';
import { insist } from './insist.ts';
import { type Ledger, ledgerOf } from './Ledger.ts';
import type { Player } from './Player.ts';
import { seatAt } from './seatAt.ts';

const CONQUEST = { mode: 'conquest', options: { size: 11 }, listed: true } as const;
const MATCHES: readonly NewMatch[] = [
  CONQUEST,
  { ...CONQUEST, rules: 2 },
  { ...CONQUEST, options: { size: 11, fog: true } },
  { ...CONQUEST, rules: 2, options: { size: 11, fog: true } },
  { ...CONQUEST, bots: ['squire'] },
  { ...CONQUEST, rules: 2, bots: ['squire'] },
  { mode: 'hunt', listed: true },
  { mode: 'duel', listed: true },
  { mode: 'duel', rules: 2, listed: true },
];

export interface Lane {
  readonly seed: string;
  readonly turns: number;
  readonly host: Client;
  readonly rival: Client;
  readonly spectator: Client;
  readonly ledgers: Ledger[];
  /** Left out, a match of any kind that guests can play. */
  readonly choices?: readonly NewMatch[];
  isStormy(): boolean;
}

/** Three guests play and watch one match after another for as long as the storm lasts. */
export async function playLane(lane: Lane): Promise<void> {
  const { seed, turns, host, rival, spectator, ledgers, isStormy, choices = MATCHES } = lane;
  for (let serial = 0; serial === 0 || isStormy(); serial++) {
    const dice = new FairDice(`${seed} ${serial}`);
    const settings = oneOf(dice, choices);
    const { match } = await insist(() => host.createMatch(settings));
    const ledger = ledgerOf(ledgers, match);
    const seat = (client: Client, name: string): Promise<Player> =>
      seatAt(client, ledger, `${seed} ${serial}`, name);
    await seat(spectator, 'spectator');
    const players = [await seat(host, 'host')];
    if (gameOf(settings).seats > 1 && !settings.bots) {
      players.push(await seat(rival, 'rival'));
      await players[1]?.join();
    }
    const pause = (): number => (isStormy() ? dice.between(0, 150) : 0);
    await Promise.all(players.map((player) => player.play(pause, turns)));
  }
}

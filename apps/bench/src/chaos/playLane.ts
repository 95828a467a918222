import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@lairlands/client';
import { FairDice, gameOf, oneOf } from '@lairlands/core';
import type { Answer, NewMatch } from '@lairlands/protocol';
import type { Ledger } from './Ledger.ts';
import { Player } from './Player.ts';
import { Transcript } from './Transcript.ts';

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
  isStormy(): boolean;
}

async function insist<T>(ask: () => Promise<Answer<T>>): Promise<T> {
  for (;;) {
    const answer = await ask();
    if (answer.ok) return answer;
    await sleep(100);
  }
}

/** Three guests play and watch one match after another for as long as the storm lasts. */
export async function playLane(lane: Lane): Promise<void> {
  const { seed, turns, host, rival, spectator, ledgers, isStormy } = lane;
  for (let serial = 0; serial === 0 || isStormy(); serial++) {
    const dice = new FairDice(`${seed} ${serial}`);
    const settings = oneOf(dice, MATCHES);
    const { match } = await insist(() => host.createMatch(settings));
    const ledger: Ledger = {
      match,
      transcripts: [],
      accepted: new Set(),
      refused: new Set(),
      said: new Set(),
    };
    ledgers.push(ledger);
    const seat = async (client: Client, name: string): Promise<Player> => {
      const { table } = await insist(() => client.watch(match));
      ledger.transcripts.push(new Transcript(table));
      return new Player(table, ledger, new FairDice(`${seed} ${serial} ${name}`), name);
    };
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

import type { Client } from '@lairlands/client';
import { FairDice } from '@lairlands/core';
import { insist } from './insist.ts';
import type { Ledger } from './Ledger.ts';
import { Player } from './Player.ts';
import { Transcript } from './Transcript.ts';

/** Opens a match, and records all that its table shows. */
export async function seatAt(client: Client, ledger: Ledger, seed: string, name: string): Promise<Player> {
  const { table } = await insist(() => client.watch(ledger.match));
  ledger.transcripts.push(new Transcript(table));
  return new Player(table, ledger, new FairDice(`${seed} ${name}`), name);
}

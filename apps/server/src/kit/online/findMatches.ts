import { capitalised, type Mode, newestRules, SECOND } from '@lairlands/core';
import type { Answer, Challenge, Pairing, RatedMode } from '@lairlands/protocol';
import { Queue } from '../../platform/Queue.ts';
import type { Deps, Tables } from './Tables.ts';

/** A notice may be lost, so the lists are also read this often. */
const LOOK_MS = 15 * SECOND;

function plays({ outing }: Deps, { mode, rules }: { mode: Mode; rules: number }): boolean {
  return outing.modes.some((each) => each === mode) && rules === newestRules(mode);
}

async function answer(deps: Deps, tables: Tables, challenge: Challenge): Promise<void> {
  const { client, say } = deps;
  const { match, mode, rules, rival } = challenge;
  const whyNot = plays(deps, challenge)
    ? !tables.hasRoom() && 'it has enough matches'
    : `it does not play a ${capitalised(mode)} under ruleset ${rules}`;
  if (whyNot) {
    if ((await client.challenges.decline(match)).ok) say(`Declined ${rival}’s challenge: ${whyNot}.`);
    return;
  }
  const accepted = await client.challenges.accept(match);
  say(
    accepted.ok
      ? `Accepted ${rival}’s challenge.`
      : `Could not accept ${rival}’s challenge: ${accepted.message}`,
  );
  if (accepted.ok) void tables.play(match);
}

async function look(deps: Deps, tables: Tables): Promise<void> {
  const { client } = deps;
  for (let mine = 0, pages = 1; mine < pages; mine++) {
    const lobby = await client.lobby({ mine });
    if (!lobby.ok) return;
    pages = lobby.mine.pages;
    for (const row of lobby.mine.rows)
      if (row.phase !== 'open' && plays(deps, row)) void tables.play(row.match);
  }
  const challenges = await client.challenges.list();
  for (const challenge of challenges.ok ? challenges.received : []) await answer(deps, tables, challenge);
}

/** Takes up the bot's unfinished matches, its tournaments' rounds and its challenges, for as long as it is out. */
export function answerCalls(deps: Deps, tables: Tables): void {
  const { client, life } = deps;
  const queue = new Queue();
  const lookAgain = (): void => void queue.run(() => look(deps, tables)).catch((error) => life.abort(error));
  client.onNotice(lookAgain);
  client.onLobby((change) => change?.mine && lookAgain());
  client.onConnection((connection) => connection === 'connected' && lookAgain());
  setInterval(lookAgain, LOOK_MS).unref();
  lookAgain();
}

/** One match after another. The server decides when, and against whom. */
export async function climb({ client, life, waitOut }: Deps, tables: Tables, mode: RatedMode): Promise<void> {
  while (!life.signal.aborted && tables.wantsMore()) {
    const paired = await new Promise<Answer<Pairing>>((resolve) =>
      client.seek(mode, resolve, newestRules(mode), true),
    );
    if (paired.ok) await tables.play(paired.match);
    else if (paired.code === 'notRatable' || paired.code === 'unknownRules')
      throw new Error(
        `This server’s ladder has another ruleset. Install the version of Lairlands that it runs.`,
      );
    else await waitOut(paired);
  }
}

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@lairlands/client';
import { capitalised, newestRules, SECOND } from '@lairlands/core';
import type { Refused } from '@lairlands/protocol';
import { openBot } from '../openBot.ts';
import { answerCalls, climb } from './findMatches.ts';
import { HELP, readOuting } from './readOuting.ts';
import { type Deps, Tables } from './Tables.ts';

const RETRY_MS = 5 * SECOND;
const UNKNOWN_TOKEN =
  'The server does not know that token. It may have been replaced: make a new one under "Bots" on your account page.';

async function greet({ client, outing }: Deps): Promise<string> {
  const greeting = await client.greet();
  if (!greeting.ok)
    throw new Error(
      greeting.code === 'unreachable' ? `No Lairlands server answers at ${outing.url}` : greeting.message,
    );
  if (greeting.account !== 'bot') throw new Error(UNKNOWN_TOKEN);
  return greeting.name;
}

/** The client comes back by itself. This tells of it, and ends the outing if the server no longer wants the bot. */
function watchConnection({ client, life, say }: Deps): void {
  let isAway = false;
  client.onConnection(async (connection, refusal) => {
    if (connection === 'outdated')
      return life.abort(
        new Error('The server speaks another protocol. Install the version of Lairlands that it runs.'),
      );
    if (refusal?.code === 'banned') return life.abort(new Error(refusal.message));
    if (connection === 'connecting' || isAway === (connection === 'reconnecting')) return;
    isAway = !isAway;
    if (isAway) return say(`The connection is lost. Trying again. ${refusal?.message ?? ''}`.trim());
    const greeting = await client.greet();
    if (greeting.ok && greeting.account !== 'bot') life.abort(new Error(UNKNOWN_TOKEN));
    else say('Connected again.');
  });
}

async function enter({ client, outing, say }: Deps, code: string): Promise<void> {
  const found = await client.tournaments.read(code);
  if (!found.ok) throw new Error(found.message);
  const { mode, rules, title } = found;
  if (rules !== newestRules(mode))
    throw new Error(`${title} has ruleset ${rules}, and a bot plays only the newest.`);
  if (!outing.modes.some((each) => each === mode))
    throw new Error(`${title} is a ${capitalised(mode)}. If the bot plays that, add --mode ${mode}.`);
  const joined = await client.tournaments.command(code, { type: 'join' });
  if (!joined.ok) throw new Error(joined.message);
  say(`Entered ${title}: ${outing.url}t/${code}`);
}

async function stayOut(deps: Deps): Promise<void> {
  const { outing, life, say } = deps;
  const { url, modes, ladder, tournament } = outing;
  const ended = once(life.signal, 'abort');
  watchConnection(deps);
  const handle = await greet(deps);
  say(`${handle} is online. Challenge it at ${url}p/${encodeURIComponent(handle)}`);
  if (tournament) await enter(deps, tournament);
  const tables = new Tables(deps);
  answerCalls(deps, tables);
  for (const mode of ladder ? modes : []) {
    say(`Seeking matches for the ladder at ${url}ladder?mode=${mode}`);
    climb(deps, tables, mode).catch((error) => life.abort(error));
  }
  await ended;
  if (life.signal.reason instanceof Error) throw life.signal.reason;
}

/** `lairlands bot`. It keeps nothing between runs: the server knows which matches are unfinished. */
export async function online(args: string[]): Promise<void> {
  const outing = readOuting(args, process.env);
  if (!outing) return console.log(HELP);
  const bot = await openBot(outing.bot, outing);
  const client = new Client(outing);
  const life = new AbortController();
  let lastLine = '';
  const say = (line: string): void => {
    if (line !== lastLine && !life.signal.aborted) console.log(line);
    lastLine = line;
  };
  const waitOut = ({ message, retryMs = RETRY_MS }: Refused): Promise<void> => {
    say(`Waiting: ${message}`);
    return sleep(retryMs, undefined, { signal: life.signal });
  };
  try {
    await stayOut({ client, bot, outing, life, say, waitOut });
  } finally {
    life.abort();
    client.close();
    await bot.close();
  }
}

import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@lairlands/client';
import { capitalised, newestRules, SECOND } from '@lairlands/core';
import type { Refused } from '@lairlands/protocol';
import { openBot } from '../openBot.ts';
import { answerCalls, climb } from './findMatches.ts';
import { HELP, type Outing, readOuting } from './readOuting.ts';
import { type Deps, Tables } from './Tables.ts';

const RETRY_MS = 5 * SECOND;
const UNKNOWN_TOKEN =
  'The server does not know that token. It may have been replaced: make a new one under "Bots" on your account page.';

function wordNoAnswer({ href, origin, pathname }: URL): string {
  const advice =
    pathname === '/' ? 'Is it running?' : `If that is the address of one of its pages, try --url ${origin}`;
  return `No Lairlands server answers at ${href}. ${advice}`;
}

async function greet({ client, outing }: Deps): Promise<string> {
  const greeting = await client.greet();
  if (!greeting.ok)
    throw new Error(greeting.code === 'unreachable' ? wordNoAnswer(new URL(outing.url)) : greeting.message);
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

/** It is closed when the outing ends. */
function connect(outing: Outing, { signal }: AbortController): Client {
  const client = new Client(outing);
  if (signal.aborted) client.close();
  else signal.addEventListener('abort', () => client.close());
  return client;
}

async function stayOut(deps: Deps): Promise<void> {
  const { outing, life, say } = deps;
  const { url, modes, ladder, tournament } = outing;
  const ended = once(life.signal, 'abort');
  const handle = await greet(deps);
  watchConnection(deps);
  say(`${handle} is online. Challenge it at ${url}p/${encodeURIComponent(handle)}`);
  if (tournament) await enter(deps, tournament);
  const tables = new Tables(deps);
  answerCalls(deps, tables);
  for (const [index, mode] of ladder ? modes.entries() : []) {
    say(`Seeking matches for the ladder at ${url}ladder?mode=${mode}`);
    // A connection has one search at a time, so each further mode needs its own.
    const client = index === 0 ? deps.client : connect(outing, life);
    climb({ ...deps, client }, tables, mode).catch((error) => life.abort(error));
  }
  await ended;
  if (life.signal.reason instanceof Error) throw life.signal.reason;
}

/** `lairlands bot`. It keeps nothing between runs: the server knows which matches are unfinished. */
export async function online(args: string[]): Promise<void> {
  const outing = readOuting(args, process.env);
  if (!outing) return console.log(HELP);
  const bot = await openBot(outing.bot, outing);
  const life = new AbortController();
  const client = connect(outing, life);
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
    await bot.close();
  }
}

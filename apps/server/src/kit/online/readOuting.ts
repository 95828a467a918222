import { findCode, RATED_MODES, type RatedMode } from '@lairlands/protocol';
import { Flags, TIMEOUT_FLAG } from '../Flags.ts';

/** What `lairlands bot` was asked to do. */
export interface Outing {
  readonly bot: string;
  /** It ends in a slash. */
  readonly url: string;
  readonly token: string;
  readonly modes: readonly RatedMode[];
  readonly ladder: boolean;
  readonly tournament: string | undefined;
  readonly matches: number;
  readonly timeoutMs: number;
}

const MOST_MATCHES = 1_000_000;

const flags = new Flags('bot', {
  url: ['URL', 'The server’s address'],
  token: ['TOKEN', 'From its owner’s account page (default: the variable LAIRLANDS_TOKEN)'],
  mode: ['MODES', `What it plays: ${RATED_MODES.join(', ')}, or both with a comma between (default: duel)`],
  'no-ladder': ['', 'Plays only challenges and tournaments'],
  tournament: ['CODE', 'Enters a tournament that allows bots, by its code or link'],
  matches: ['N', 'Stops after this many (default: never)'],
  timeout: TIMEOUT_FLAG,
  help: ['', 'Prints this'],
} as const);

export const HELP = `Usage:
  lairlands bot FILE --url URL [flags]  Climbs a server’s ladder, and accepts challenges

The bot runs here. The server gets only its orders.

${flags.describe()}`;

function urlIn(given: string | undefined): string {
  if (!given?.trim())
    throw flags.misuse('bot needs the server’s address, such as --url http://localhost:3000');
  const whole = given.includes('://') ? given.trim() : `http://${given.trim()}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw flags.misuse('--url takes an http or https address, such as http://localhost:3000');
  return `${url.origin}${url.pathname.replace(/\/*$/, '/')}`;
}

/** No message repeats it, since it is a secret. */
function tokenIn(given = ''): string {
  const token = given.trim();
  if (/^bot_[\w-]+$/.test(token)) return token;
  const problem = token
    ? 'That is no bot’s token, which begins with bot_'
    : 'bot needs a token, in LAIRLANDS_TOKEN or --token';
  throw flags.misuse(`${problem}. Make one under "Bots" on your account page`);
}

function tournamentIn(given: string): string {
  const code = findCode(/\/t\/([^/?#]+)/.exec(given)?.[1] ?? given);
  if (code) return code;
  throw flags.misuse(`--tournament takes a tournament’s code or link, not "${given}"`);
}

/** Undefined if the help is asked for. */
export function readOuting(args: string[], env: NodeJS.ProcessEnv): Outing | undefined {
  const { values, positionals } = flags.split(args);
  if (values.help) return undefined;
  const [bot, ...more] = positionals;
  if (bot === undefined || more.length > 0)
    throw flags.misuse(`bot takes one file, and was given ${positionals.length}`);
  return {
    bot,
    url: urlIn(values.url),
    token: tokenIn(values.token ?? env.LAIRLANDS_TOKEN),
    modes: [
      ...new Set((values.mode ?? 'duel').split(',').map((mode) => flags.choice('mode', mode, RATED_MODES))),
    ],
    ladder: !values['no-ladder'],
    tournament: values.tournament === undefined ? undefined : tournamentIn(values.tournament),
    matches: flags.count('matches', values.matches, MOST_MATCHES) ?? Infinity,
    timeoutMs: flags.timeoutMs(values.timeout),
  };
}

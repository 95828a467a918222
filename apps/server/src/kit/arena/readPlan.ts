import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { BOT_MODES, type BotMode } from '@lairlands/bots/kit';
import { BOT_LEVELS, gameOf, keysOf, newestRules, SECOND } from '@lairlands/core';
import { MAP_SIZES } from '@lairlands/core/conquest';
import { delveRulesOf } from '@lairlands/core/delve';
import { MODE_SCHEMAS } from '@lairlands/protocol';
import type { Plan } from './Plan.ts';

const USUAL = { matches: 200, timeout: 5 };
const MOST = { matches: 100_000, timeout: 3600, threads: 256 };
const { depths, usualDepth } = delveRulesOf({ rules: newestRules('delve') });

const FLAGS = {
  mode: ['MODE', `${BOT_MODES.join(', ')} (default: duel for two bots, delve for one)`],
  matches: ['N', `How many to play (default: ${USUAL.matches})`],
  seed: ['WORD', 'The same seed plays the same matches (default: a new one)'],
  save: ['FOLDER', 'Writes a file of each match, for the replay page'],
  json: ['', 'Prints the result as JSON'],
  timeout: ['SECONDS', `How long a file may think about one order (default: ${USUAL.timeout})`],
  threads: ['N', 'How many matches to play at once (default: one for each core)'],
  size: ['N', `Conquest’s map: ${MAP_SIZES.join(', ')} (default: 13)`],
  fog: ['', 'Conquest under fog'],
  depth: ['N', `The Delve’s depth, from 1 to ${depths.length} (default: ${usualDepth})`],
  help: ['', 'Prints this'],
} as const;

type Flag = keyof typeof FLAGS;
type Values = { readonly [F in Flag]?: (typeof FLAGS)[F][0] extends '' ? boolean : string };

const MODE_OF_OPTION = { size: 'conquest', fog: 'conquest', depth: 'delve' } as const;

export const HELP = `Usage:
  lairlands arena A B [flags]  Plays two bots against each other, with seats swapped on paired seeds
  lairlands arena A [flags]    Sends one bot into the Delve

A bot is a file, or one of the levels ${BOT_LEVELS.join(', ')}.

${Object.entries(FLAGS)
  .map(([flag, [value, meaning]]) => `  ${`--${flag} ${value}`.padEnd(19)}${meaning}`)
  .join('\n')}`;

function misuse(problem: string): Error {
  return new Error(`${problem}. See lairlands arena --help.`);
}

function split(args: string[]): { values: Values; positionals: string[] } {
  const options = Object.fromEntries(
    Object.entries(FLAGS).map(([flag, [value]]) => [flag, { type: value ? 'string' : 'boolean' } as const]),
  );
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { ...options, help: { type: 'boolean', short: 'h' } },
    });
  } catch (error) {
    throw misuse((error as Error).message.split(/\.\s/)[0] ?? '');
  }
}

function countIn(flag: Flag, given: string | undefined, most: number): number | undefined {
  if (given === undefined) return undefined;
  const count = /^\s*\d+\s*$/.test(given) ? Number(given) : 0;
  if (count >= 1 && count <= most) return count;
  throw misuse(`--${flag} takes a whole number from 1 to ${most.toLocaleString('en')}, not "${given}"`);
}

function timeoutIn(given = String(USUAL.timeout)): number {
  const ms = Math.round(Number(given) * SECOND);
  if (ms >= 1 && ms <= MOST.timeout * SECOND) return ms;
  throw misuse(`--timeout takes seconds, above 0 and up to ${MOST.timeout}, not "${given}"`);
}

function modeFor(bots: number, given = bots === 1 ? 'delve' : 'duel'): BotMode {
  const mode = BOT_MODES.find((each) => each === given.trim().toLowerCase());
  if (!mode) throw misuse(`--mode is one of ${BOT_MODES.join(', ')}, not "${given}"`);
  const { seats } = gameOf({ mode });
  if (bots === seats) return mode;
  throw misuse(
    seats === 1 ? 'One bot plays the Delve, alone' : `A ${mode} takes two bots, such as "bot.js squire"`,
  );
}

function optionsFor(mode: BotMode, values: Values): Plan['options'] {
  const stray = keysOf(MODE_OF_OPTION).find((flag) => flag in values && MODE_OF_OPTION[flag] !== mode);
  if (stray) throw misuse(`--${stray} is for --mode ${MODE_OF_OPTION[stray]}`);
  const size = MAP_SIZES.find((each) => each === Number(values.size));
  if (values.size !== undefined && !size)
    throw misuse(`--size is one of ${MAP_SIZES.join(', ')}, not "${values.size}"`);
  const depth = countIn('depth', values.depth, depths.length);
  return MODE_SCHEMAS[mode].options.parse({ size, fog: values.fog, depth });
}

/** Undefined if the help is asked for. */
export function readPlan(args: string[]): Plan | undefined {
  const { values, positionals: bots } = split(args);
  if (values.help) return undefined;
  if (bots.length < 1 || bots.length > 2)
    throw misuse(
      `arena takes one or two bots, and was given ${bots.length}${bots.length ? '. Put a path with spaces in quotes' : ''}`,
    );
  const mode = modeFor(bots.length, values.mode);
  const seed = values.seed?.trim().toLowerCase() ?? String(randomInt(1e9));
  if (!/^[\w-]{1,64}$/.test(seed)) throw misuse('--seed takes up to 64 letters, digits and dashes');
  if (values.save === '') throw misuse('--save takes a folder');
  return {
    bots,
    mode,
    rules: newestRules(mode),
    options: optionsFor(mode, values),
    matches: countIn('matches', values.matches, MOST.matches) ?? USUAL.matches,
    seed,
    timeoutMs: timeoutIn(values.timeout),
    threads: countIn('threads', values.threads, MOST.threads) ?? availableParallelism(),
    save: values.save,
    json: values.json ?? false,
  };
}

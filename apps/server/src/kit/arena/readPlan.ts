import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { BOT_MODES, type BotMode } from '@lairlands/bots/kit';
import { BOT_LEVELS, gameOf, keysOf, newestRules } from '@lairlands/core';
import { MAP_SIZES } from '@lairlands/core/conquest';
import { delveRulesOf } from '@lairlands/core/delve';
import { MODE_SCHEMAS } from '@lairlands/protocol';
import { Flags, TIMEOUT_FLAG, type Values } from '../Flags.ts';
import type { Plan } from './Plan.ts';

const USUAL_MATCHES = 200;
const MOST = { matches: 100_000, threads: 256 };
const { depths, usualDepth } = delveRulesOf({ rules: newestRules('delve') });

const FLAGS = {
  mode: ['MODE', `${BOT_MODES.join(', ')} (default: duel for two bots, delve for one)`],
  matches: ['N', `How many to play (default: ${USUAL_MATCHES})`],
  seed: ['WORD', 'The same seed plays the same matches (default: a new one)'],
  save: ['FOLDER', 'Writes a file of each match, for the replay page'],
  json: ['', 'Prints the result as JSON'],
  timeout: TIMEOUT_FLAG,
  threads: ['N', 'How many matches to play at once (default: one for each core)'],
  size: ['N', `Conquest’s map: ${MAP_SIZES.join(', ')} (default: 13)`],
  fog: ['', 'Conquest under fog'],
  depth: ['N', `The Delve’s depth, from 1 to ${depths.length} (default: ${usualDepth})`],
  help: ['', 'Prints this'],
} as const;

const flags = new Flags('arena', FLAGS);

const MODE_OF_OPTION = { size: 'conquest', fog: 'conquest', depth: 'delve' } as const;

export const HELP = `Usage:
  lairlands arena A B [flags]  Plays two bots against each other, with seats swapped on paired seeds
  lairlands arena A [flags]    Sends one bot into the Delve

A bot is a file, or one of the levels ${BOT_LEVELS.join(', ')}.

${flags.describe()}`;

function modeFor(bots: number, given = bots === 1 ? 'delve' : 'duel'): BotMode {
  const mode = flags.choice('mode', given, BOT_MODES);
  const { seats } = gameOf({ mode });
  if (bots === seats) return mode;
  throw flags.misuse(
    seats === 1 ? 'One bot plays the Delve, alone' : `A ${mode} takes two bots, such as "bot.js squire"`,
  );
}

function optionsFor(mode: BotMode, values: Values<typeof FLAGS>): Plan['options'] {
  const stray = keysOf(MODE_OF_OPTION).find((flag) => flag in values && MODE_OF_OPTION[flag] !== mode);
  if (stray) throw flags.misuse(`--${stray} is for --mode ${MODE_OF_OPTION[stray]}`);
  const size = MAP_SIZES.find((each) => each === Number(values.size));
  if (values.size !== undefined && !size)
    throw flags.misuse(`--size is one of ${MAP_SIZES.join(', ')}, not "${values.size}"`);
  const depth = flags.count('depth', values.depth, depths.length);
  return MODE_SCHEMAS[mode].options.parse({ size, fog: values.fog, depth });
}

/** Undefined if the help is asked for. */
export function readPlan(args: string[]): Plan | undefined {
  const { values, positionals: bots } = flags.split(args);
  if (values.help) return undefined;
  if (bots.length < 1 || bots.length > 2)
    throw flags.misuse(
      `arena takes one or two bots, and was given ${bots.length}${bots.length ? '. Put a path with spaces in quotes' : ''}`,
    );
  const mode = modeFor(bots.length, values.mode);
  const seed = values.seed?.trim().toLowerCase() ?? String(randomInt(1e9));
  if (!/^[\w-]{1,64}$/.test(seed)) throw flags.misuse('--seed takes up to 64 letters, digits and dashes');
  if (values.save === '') throw flags.misuse('--save takes a folder');
  return {
    bots,
    mode,
    rules: newestRules(mode),
    options: optionsFor(mode, values),
    matches: flags.count('matches', values.matches, MOST.matches) ?? USUAL_MATCHES,
    seed,
    timeoutMs: flags.timeoutMs(values.timeout),
    threads: flags.count('threads', values.threads, MOST.threads) ?? availableParallelism(),
    save: values.save,
    json: values.json ?? false,
  };
}

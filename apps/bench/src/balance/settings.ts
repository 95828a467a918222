import { parseArgs } from 'node:util';
import { isPlayable, keysOf, newestRules } from '@lairlands/core';
import { type ConquestOptions, MAP_SIZES } from '@lairlands/core/conquest';
import { delveRulesOf } from '@lairlands/core/delve';

export const USAGE = `Usage: pnpm balance [--rules N] [--matches N] [--seed TEXT] [--size 11|13|17] [--fog] [--mirror] [--json]
       pnpm balance --mode delve [--matches N] [--seed TEXT] [--depth 1-5] [--fit] [--json]
       pnpm balance --mode duel [--matches N] [--seed TEXT] [--json]
       pnpm balance --calibration [--mode MODE] [--rules N] [--matches N] [--seed TEXT] [--json]
       pnpm balance --calibration --fit [--mode MODE] [--rules N] [--matches N]

  --mode     conquest (the default), delve or duel.
  --rules    Conquest's ruleset (default 1).
  --matches  Matches of Knight against Knight (default 2000). Each other pairing plays
             a tenth as many, but at least 200, or N if that is fewer.
             In the Delve, runs for each player (default 400).
             In the Duel, Warlord mirrors (default 4000). Each other pairing plays a quarter as many.
  --seed     The same seed plays the same matches (default "1").
  --size     The map's width (default 13).
  --fog      Plays under fog.
  --mirror   Plays only Knight against Knight.
  --depth    The Delve's depth (default: the usual one).
  --fit      Measures what each of the Delve's cards is worth, over N fights (default 700) of
             eight kits for each hero, and writes that where the bots read it.
  --json     Prints the figures as JSON, with shares from 0 to 1.

  --calibration  Checks the spectators' win chance on matches of mixed bots that it was not fitted on:
                 calibrationError (at most 0.05) and halfTimeBrier (at most 0.23). It plays the newest
                 ruleset of every mode, or only --mode, and with --mode conquest its ruleset --rules.
                 --matches is for each mode (default 1000 Duels, 400 Conquests and 600 Delves).
                 With --fit, it fits the chance afresh on seeds of its own, and writes its weights.`;

const USUAL_MATCHES = { conquest: 2000, delve: 400, duel: 4000, fit: 700 };
const FLAGS_OF = { conquest: ['rules', 'size', 'fog', 'mirror'], delve: ['depth', 'fit'], duel: [] } as const;
const NOT_IN_CALIBRATION = ['size', 'fog', 'mirror', 'depth'];

export interface Settings {
  readonly mode: keyof typeof FLAGS_OF;
  readonly rules: number;
  readonly depth: number;
  readonly fit: boolean;
  readonly matches: number;
  readonly seed: string;
  readonly options: ConquestOptions;
  readonly mirror: boolean;
  readonly json: boolean;
  readonly help: boolean;
  /** With `--calibration`: those of these that were asked for, since it has defaults of its own. */
  readonly calibration?: Partial<Pick<Settings, 'mode' | 'matches' | 'rules'>>;
}

function checkFlags(given: readonly string[], mode: Settings['mode']): void {
  const refuse = (flags: readonly string[], cause: string): void => {
    const foreign = flags.find((flag) => given.includes(flag));
    if (foreign) throw new Error(`--${foreign} does not go with ${cause}.`);
  };
  if (!given.includes('calibration')) {
    refuse(
      keysOf(FLAGS_OF).flatMap((other) => (other === mode ? [] : FLAGS_OF[other])),
      `--mode ${mode}`,
    );
    return;
  }
  refuse(NOT_IN_CALIBRATION, '--calibration, which mixes maps, fog and depths');
  if (given.includes('fit')) refuse(['seed'], '--calibration --fit, which has seeds of its own');
  if (!given.includes('mode') || mode !== 'conquest')
    refuse(['rules'], '--calibration without --mode conquest');
}

export function readSettings(args: string[]): Settings {
  const { values } = parseArgs({
    // Some package managers pass on the `--` that parts their own flags from ours.
    args: args.filter((arg) => arg !== '--'),
    options: {
      mode: { type: 'string' },
      matches: { type: 'string' },
      seed: { type: 'string' },
      rules: { type: 'string' },
      size: { type: 'string' },
      fog: { type: 'boolean' },
      mirror: { type: 'boolean' },
      depth: { type: 'string' },
      fit: { type: 'boolean' },
      calibration: { type: 'boolean' },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
    },
  });
  const { seed = '1', fog = false, mirror = false, fit = false, json, help } = values;
  const modes = keysOf(FLAGS_OF);
  const mode = modes.find((known) => known === (values.mode ?? 'conquest').toLowerCase());
  if (!mode) throw new Error(`--mode must be one of ${modes.join(', ')}.`);
  checkFlags(Object.keys(values), mode);

  const matches = values.matches ?? String(USUAL_MATCHES[fit ? 'fit' : mode]);
  if (!/^[1-9]\d{0,5}$/.test(matches)) throw new Error('--matches must be a whole number from 1 to 999999.');
  const size = MAP_SIZES.find((known) => String(known) === (values.size ?? '13'));
  if (!size) throw new Error(`--size must be one of ${MAP_SIZES.join(', ')}.`);
  const { depths, usualDepth } = delveRulesOf({ rules: newestRules('delve') });
  const depth = Number(values.depth ?? usualDepth);
  if (!depths[depth - 1]) throw new Error(`--depth must be a whole number from 1 to ${depths.length}.`);
  const rules = Number(values.rules ?? 1);
  if (!isPlayable({ mode: 'conquest', rules }))
    throw new Error(`--rules must be a whole number from 1 to ${newestRules('conquest')}.`);
  return {
    mode,
    rules,
    matches: Number(matches),
    seed,
    options: { size, fog },
    mirror,
    depth,
    fit,
    json,
    help,
    ...(values.calibration && {
      calibration: {
        ...(values.mode && { mode }),
        ...(values.matches && { matches: Number(matches) }),
        ...(values.rules && { rules }),
      },
    }),
  };
}

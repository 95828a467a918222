import { parseArgs } from 'node:util';
import { type ConquestOptions, MAP_SIZES } from '@lairlands/core/conquest';

export const USAGE = `Usage: pnpm balance [--matches N] [--seed TEXT] [--size 11|13|17] [--fog] [--mirror] [--json]

  --matches  Matches of Knight against Knight (default 2000). Each other pairing plays
             a tenth as many, but at least 200, or N if that is fewer.
  --seed     The same seed plays the same matches (default "1").
  --size     The map's width (default 13).
  --fog      Plays under fog.
  --mirror   Plays only Knight against Knight.
  --json     Prints the figures as JSON, with shares from 0 to 1.`;

export interface Settings {
  readonly matches: number;
  readonly seed: string;
  readonly options: ConquestOptions;
  readonly mirror: boolean;
  readonly json: boolean;
  readonly help: boolean;
}

export function readSettings(args: string[]): Settings {
  const { values } = parseArgs({
    // Some package managers pass on the `--` that parts their own flags from ours.
    args: args.filter((arg) => arg !== '--'),
    options: {
      matches: { type: 'string', default: '2000' },
      seed: { type: 'string', default: '1' },
      size: { type: 'string', default: '13' },
      fog: { type: 'boolean', default: false },
      mirror: { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
    },
  });
  if (!/^[1-9]\d{0,5}$/.test(values.matches))
    throw new Error('--matches must be a whole number from 1 to 999999.');
  const size = MAP_SIZES.find((known) => String(known) === values.size);
  if (!size) throw new Error(`--size must be one of ${MAP_SIZES.join(', ')}.`);
  return {
    matches: Number(values.matches),
    seed: values.seed,
    options: { size, fog: values.fog },
    mirror: values.mirror,
    json: values.json,
    help: values.help,
  };
}

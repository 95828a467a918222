import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SECOND } from '@lairlands/core';
import { BUNDLE } from '../rig/gameServer.ts';
import { FAULT_NAMES, type FaultName } from './faults/Fault.ts';
import type { Plan } from './Plan.ts';

export const USAGE = `pnpm chaos [options]

  --seed TEXT      Fixes the players' choices and the faults (default: chaos)
  --matches N      How many are played at once, up to 200 (default: 50)
  --clubs N        How many fives of accounts play rated matches and tournaments, 0 to 200 (default: 4)
  --kills N        How often a server gets SIGKILL, up to 200 (default: 25)
  --turns N        Players resign after so many turns, up to 200 (default: they play to the end)
  --faults LIST    What goes wrong before the kills, with commas between, or none (default: all)
                   heldLock, fullDisk; in a cluster also redisRestart, postgresRestart, frozenPostgres
  --patience N     The seconds within which play must come back, up to 200 (default: 30)
  --cluster        Runs three nodes on PostgreSQL and Redis. Both must be installed
  --server FILE    Runs another build's lairlands.js
  --break-saving   Takes answered steps out of the store, to show that the run can fail
  --json           Prints the counts as JSON`;

export interface Options {
  readonly plan: Plan;
  readonly bundle: string;
  readonly cluster: boolean;
  readonly json: boolean;
  readonly help: boolean;
}

const LONE_FAULTS: readonly FaultName[] = ['heldLock', 'fullDisk'];

function countIn(name: string, text: string, least = 1): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= 200) return Number(text);
  throw new Error(`--${name} must be a number from ${least} to 200, not ${JSON.stringify(text)}.`);
}

function faultsIn(text: string, known: readonly FaultName[]): readonly FaultName[] {
  if (text === 'all') return known;
  if (text === 'none') return [];
  return text.split(',').map((typed) => {
    const name = known.find((each) => each === typed);
    if (name) return name;
    throw new Error(
      `--faults takes all, none, or some of ${known.join()} here, not ${JSON.stringify(typed)}.`,
    );
  });
}

export function readOptions(args: readonly string[]): Options {
  const { values } = parseArgs({
    args: args.filter((arg) => arg !== '--'),
    options: {
      seed: { type: 'string', default: 'chaos' },
      matches: { type: 'string', default: '50' },
      clubs: { type: 'string', default: '4' },
      kills: { type: 'string', default: '25' },
      turns: { type: 'string' },
      faults: { type: 'string', default: 'all' },
      patience: { type: 'string', default: '30' },
      server: { type: 'string' },
      'break-saving': { type: 'boolean', default: false },
      cluster: { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
    },
  });
  const { seed, server, cluster, json, help } = values;
  if (server !== undefined && !existsSync(server))
    throw new Error(`--server names no file: ${resolve(server)}`);
  const plan = {
    seed,
    matches: countIn('matches', values.matches),
    clubs: countIn('clubs', values.clubs, 0),
    kills: countIn('kills', values.kills),
    turns: values.turns === undefined ? Infinity : countIn('turns', values.turns),
    faults: faultsIn(values.faults, cluster ? FAULT_NAMES : LONE_FAULTS),
    patienceMs: countIn('patience', values.patience) * SECOND,
    breakSaving: values['break-saving'],
  };
  return { plan, bundle: resolve(server ?? BUNDLE), cluster, json, help };
}

import { gameOf, type MatchView, type Outcome } from '@lairlands/core';
import type { Conquest } from '@lairlands/core/conquest';
import type { Run } from '@lairlands/core/delve';
import type { PoolDuel } from '@lairlands/core/duel/pool';
import { readConquest } from './conquest/readConquest.ts';
import { readRun } from './delve/readRun.ts';
import { readBout } from './duel/readBout.ts';
import { weighDuel } from './duel/weighDuel.ts';
import { chanceOf, modelOf, type Reading, type Weights, weigh } from './model.ts';
import type { Outlook } from './Outlook.ts';
import FITTED from './weights.json' with { type: 'json' };

/** The part of a spectator's view that a chance follows from. Who plays is not in it. */
export type Position = Pick<MatchView, 'mode' | 'rules' | 'game' | 'outcome'>;

/** Written by `pnpm balance --calibration --fit`. */
const MODELS: Readonly<Record<string, Weights>> = FITTED;

/** Anyone may yet resign, so nothing is sure before the end. */
const DOUBT = 0.01;
/** A reason that pulls less moves an even match by about a point. */
const LEAST_PULL = 0.05;

/** Of a Duel of the second edition, a Conquest or a Delve. A Duel's is of its present bout. */
export function readingOf({ mode, game }: Position): Reading {
  if (mode === 'conquest') return readConquest(game as Conquest);
  return mode === 'delve' ? readRun(game as Run) : readBout(game as PoolDuel);
}

function resultOf({ mode }: Position, { winner }: Outcome): number {
  if (winner !== undefined) return Number(winner === 0);
  return mode === 'delve' ? 0 : 0.5;
}

function weighPosition(weights: Weights, position: Position): Outlook {
  if (position.mode === 'duel') return weighDuel(weights, position.game as PoolDuel);
  const reasons = weigh(weights, readingOf(position));
  return { chance: chanceOf(reasons), reasons };
}

/** There is none before the start, or for a ruleset that no model was fitted to. */
export function outlookOf(position: Position): Outlook | undefined {
  const weights = MODELS[modelOf(position)];
  if (!weights || !position.game) return undefined;
  const outcome = position.outcome ?? gameOf(position).outcome(position.game as never);
  if (outcome) return { chance: resultOf(position, outcome), reasons: [] };

  const { chance, reasons } = weighPosition(weights, position);
  return {
    chance: rounded(Math.min(1 - DOUBT, Math.max(DOUBT, chance))),
    reasons: reasons
      .filter(({ pull }) => Math.abs(pull) >= LEAST_PULL)
      .map((reason) => ({ ...reason, pull: rounded(reason.pull) }))
      .sort((a, b) => Math.abs(b.pull) - Math.abs(a.pull)),
  };
}

/** An outlook is sent to every spectator, and more digits would only be more bytes. */
function rounded(value: number): number {
  return Number(value.toFixed(3));
}

import { capitalised, type Mode, type Modes, type Standing } from '@lairlands/core';
import { floorOf, summaryOf } from '@lairlands/core/delve';
import { islandOf } from './islandOf.ts';
import type { Versus } from './Preview.ts';

interface GameLooks extends Pick<Versus, 'score' | 'island' | 'leads'> {
  readonly backdrop?: string;
}

interface ModeLooks<M extends Mode> {
  readonly backdrop: string;
  readonly roundName: string;
  of(game: Modes[M]['view'], standing: Standing): GameLooks;
}

function scoreOf({ contenders }: Standing, unit: string): Versus['score'] {
  return { value: contenders.map(({ score }) => score).join(' – '), unit: capitalised(unit) };
}

/** All that differs by mode in a preview. */
export const MODE_LOOKS: { readonly [M in Mode]: ModeLooks<M> } = {
  hunt: {
    backdrop: 'ogre',
    roundName: 'Round',
    of: ({ monster }, standing) => ({ backdrop: monster.kind, score: scoreOf(standing, 'HP') }),
  },
  duel: { backdrop: 'duel', roundName: 'Bout', of: (_, standing) => ({ score: scoreOf(standing, 'bouts') }) },
  delve: {
    backdrop: 'warrens',
    roundName: 'Room',
    of: (run) => ({
      backdrop: floorOf(run).id,
      score: { value: String(summaryOf(run).score), unit: 'Points' },
    }),
  },
  conquest: {
    backdrop: 'home',
    roundName: 'Round',
    of: (state, standing) => ({
      score: scoreOf(standing, 'glory'),
      island: islandOf(state),
      leads: Object.values(state.tallies ?? {}).map(({ blue, red }) => blue.glory - red.glory),
    }),
  },
};

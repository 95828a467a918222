import { replayOf } from '@lairlands/core/replay';
import { showOfReplay } from '../src/index.ts';
import { botLog } from './botLog.ts';

function played(settings, seed, levels) {
  let match: object | undefined;
  return () => {
    if (match) return match;
    const log = botLog(settings, seed, levels);
    const replay = replayOf(log, 'spectator');
    match = { log, replay, show: showOfReplay(replay), view: replay.moments.at(-1).view };
    return match;
  };
}

const conquest = (rules, options) => ({ mode: 'conquest', rules, options: { size: 11, ...options } });
const duel = (rules) => ({ mode: 'duel', rules, options: {} });

/** Each is played when it is first asked for. */
export const MATCHES = {
  'a long Conquest': played(conquest(2), 1, ['knight', 'knight']),
  'a Conquest under fog': played(conquest(2, { fog: true }), 2, ['knight', 'squire']),
  'a first-edition Conquest': played(conquest(1), 4, ['knight', 'squire']),
  ...Object.fromEntries(
    [1, 2, 3, 4].map((seed) => [`Duel ${seed}`, played(duel(2), seed, ['knight', 'squire'])]),
  ),
  'a first-edition Duel': played(duel(1), 3, ['squire', 'squire']),
  'a deep Delve': played({ mode: 'delve', rules: 1, options: { depth: 2 } }, 1, ['planner']),
  'a careless Delve': played({ mode: 'delve', rules: 1, options: { depth: 2 } }, 2, ['everyTechnique']),
  'a Hunt': played({ mode: 'hunt', rules: 1, options: { classic: false } }, 2, []),
};

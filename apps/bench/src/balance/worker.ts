export { forecastMatch, sampleMatch } from './chances/jobs.ts';
export { playBout } from './conquest/playBout.ts';
export { playRun } from './delve/playRun.ts';
export { tryKits } from './delve/tryKits.ts';
export { playDuel } from './duel/playDuel.ts';

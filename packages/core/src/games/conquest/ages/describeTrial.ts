import type { TrialKind } from '../kinds.ts';
import { CENTRE_STEPS } from './trials.ts';

export const TRIAL_TITLES: Readonly<Record<TrialKind, string>> = {
  centre: 'Hold the centre',
  invasion: 'Invasion',
  highlands: 'The high ground',
  cities: 'Founders',
  fields: 'Green fields',
  slaughter: 'Slaughter',
  hunt: 'The great hunt',
  champion: 'Champion',
  muster: 'The muster',
  learning: 'Learning',
};

const EACH_TURN = 'When each of your turns ends, score 1 for each';

const TEXTS: Readonly<Record<TrialKind, string>> = {
  centre: `${EACH_TURN} tile within ${CENTRE_STEPS} steps of the centre that has your military.`,
  invasion: `${EACH_TURN} tile of the enemy’s half that has your military.`,
  highlands: `${EACH_TURN} hill that has your military.`,
  cities: `${EACH_TURN} of your cities.`,
  fields: `${EACH_TURN} improved tile by your cities.`,
  slaughter: 'Score the HP that you take from enemy units.',
  hunt: 'Score the HP that you take from monsters, in lairs or out of them.',
  champion: 'Score the HP that your hero takes from enemy units.',
  muster: 'Score 1 for each soldier that you recruit.',
  learning: 'Score the usual price of each art that you learn.',
};

export function describeTrial(kind: TrialKind): string {
  return TEXTS[kind];
}

export { winningLead } from '../turns/endRound.ts';
export { ageOf, ageTitle, roundsLeftInAge, worthOfAge } from './ages.ts';
export { describeTrial, TRIAL_TITLES } from './describeTrial.ts';
export { holdingsOf, isDeed, leaderOf, prizeOf, scoresOn, shareOf, trialsOf } from './trials.ts';

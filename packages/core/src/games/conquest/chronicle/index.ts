export { history, keyMoments, lastTurnOf, lossesOf, tallyOf } from './history.ts';
export { narrate, shownAmount, shownHP, unitTitle, wildTitle } from './narrate.ts';

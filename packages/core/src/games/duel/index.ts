export { boutChance, duelOdds, fairHandicap } from './duelOdds.ts';
export { handicapOf } from './handicaps.ts';
export {
  BOUTS_TO_WIN,
  type Duel,
  type DuelEvent,
  type Duellist,
  duellistAt,
  HEALS_PER_BOUT,
  whyNotInDuel,
} from './state.ts';

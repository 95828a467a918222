import type { FightRules } from '../FightRules.ts';
import { FOE_CARDS } from './foes.ts';
import { HEROES } from './heroes.ts';
import { RELIC_CARDS } from './relics.ts';
import { TECHNIQUE_CARDS } from './techniques.ts';

export const FIRST_FIGHT: FightRules = {
  heroes: HEROES,
  techniques: TECHNIQUE_CARDS,
  relics: RELIC_CARDS,
  foes: FOE_CARDS,
  mostFoes: 3,
  rage: 0.25,
  lastRound: 25,
  bleeding: 10,
};

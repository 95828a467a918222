// `lairlands/rules`. What is released here stays for good.
export {
  type BotMode,
  type BotPick,
  type GameEvent,
  type Order,
  type Position,
  positionOf,
  type Tried,
  type View,
} from '@lairlands/bots/kit';
export {
  type Dice,
  FairDice,
  type Game,
  gameOf,
  type Mode,
  type Modes,
  newestRules,
  type Outcome,
  oneOf,
  RULESETS,
  type Seat,
} from '@lairlands/core';
export { citiesOf, incomeOf } from '@lairlands/core/conquest/economy';
export { stepsBetween } from '@lairlands/core/conquest/map';
export { unitsOf } from '@lairlands/core/conquest/units';
export { heroOf, summaryOf } from '@lairlands/core/delve';
export { checkDice, type MatchFile } from '@lairlands/core/replay';

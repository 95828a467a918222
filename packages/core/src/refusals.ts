const REASONS = {
  notSeated: 'Only a player in this match can do that.',
  matchFull: 'Every seat is taken, but you can watch.',
  notStarted: 'The match has not started yet.',
  alreadyStarted: 'The match has already started.',
  matchOver: 'This match is over.',
  matchGoesOn: 'This match is not over yet.',
  alreadyPicked: 'You have already made your pick.',
  alreadyContinued: 'This match already has a next one.',
  notInRules: 'The rules of this match have no such thing.',
  notTheDaysHero: 'Everyone plays a daily Delve with the hero of its day.',
  notYourTurn: 'It is not your turn.',
  outOfPlace: 'The match moved on before that order arrived, so it was not carried out.',
  noOpponent: 'That takes an opponent.',
  alreadyOffered: 'You can offer a draw once a turn.',
  noOffer: 'No draw is on offer.',
  rematchOffered: 'You can offer a rematch only once.',
  noRematchOffer: 'No rematch is on offer.',
  noClaims: 'Only a match that is timed in minutes can be claimed.',
  notAwayLongEnough: 'Your rival has not been away for long enough.',
  notDue: 'There is still time.',

  midRound: 'You can only get away after a round has ended.',
  noHealsLeft: 'Your hero has no heals left in this bout.',
  tooWeak: 'Your hero needs more HP than the skill costs.',

  noSuchAction: 'Your hero has no such action.',
  noSuchDie: 'You have no such die left.',
  wrongFace: 'That action does not take that die.',
  actionUsed: 'That action takes one die a round.',
  actionSpent: 'That action can be used once a fight.',
  actionResting: 'That action is resting.',
  needsTarget: 'That action needs a monster that still stands.',
  needsNoTarget: 'That action is not aimed at one monster.',

  otherEdition: 'That order belongs to the other edition of the Duel.',
  draftGoesOn: 'No die can be taken until both players have drafted.',
  draftOver: 'The next draft comes before the next bout.',
  notInPool: 'The pool has no such die.',
  usedInPool: 'That action takes one die from each pool.',
  stunned: 'A Stunned hero must take the lowest die.',

  notHere: 'That cannot be done in this room.',
  noSuchDoor: 'No way leads there from here.',
  noSuchOffer: 'That is not on offer.',
  chooseToForget: 'Name a technique to forget, but only when you know as many as you can.',
  chooseToSharpen: 'Name one of your actions that is not yet sharpened.',
  cannotBear: 'You do not have what that bargain asks.',
  unhurt: 'Your hero is not hurt.',
  noDieToTakeBack: 'There is no die to take back. A roll and the end of a round are final.',
  alreadyHinted: 'Hints are already on for this run.',

  fightGoesOn: 'Other orders wait until the lair fight ends.',
  noFight: 'No lair fight is going on.',
  noSuchUnit: 'You have no such unit.',
  offMap: 'That tile is not on the map.',
  unitDone: 'That unit is done for this turn.',
  alreadyMoved: 'That unit has already moved this turn.',
  alreadyThere: 'The unit is already there.',
  impassable: 'Nobody can enter water or mountains.',
  lairInTheWay: 'Nobody enters a lair while its monster lives.',
  enemyArmy: 'Enemy military holds that tile.',
  tooFar: 'The unit cannot get there this turn.',
  ownTileOnly: 'That unit can only work where it stands.',
  cityTooClose: 'That is too close to another city.',
  onShrine: 'A city cannot stand on a shrine.',
  alreadyImproved: 'That tile is already improved.',
  outOfRange: 'That tile is out of range.',
  noEnemy: 'There is no enemy on that tile.',
  nobodyWounded: 'No friend on that tile is wounded.',
  heroOnly: 'Only your hero can do that.',
  heroStays: 'A hero cannot be disbanded.',
  skillNotReady: 'The skill is not ready yet.',
  noLair: 'No monster lives there.',
  lairSealed: 'That lair is still sealed.',
  notBesideLair: 'Your hero must stand next to the lair.',
  notYourCity: 'That is not one of your cities.',
  cityBusy: 'That city can recruit again next turn.',
  cityOccupied: 'A city cannot recruit while enemy military stands on it.',
  noRoom: 'There is no free tile beside the capital.',
  nothingToUndo: 'There is no order to take back. Dice, lifted fog and the end of a turn are final.',
  undoneEnough: 'No more orders can be taken back this turn.',
  undoneEnoughInFight: 'No more dice can be taken back in this fight.',
  notEnoughGold: 'You do not have enough gold.',
} as const;

export type RefusalCode = keyof typeof REASONS;

export interface Refusal<Code extends string = RefusalCode> {
  readonly ok: false;
  readonly code: Code;
  /** A sentence for the player. */
  readonly message: string;
}

export function refuse(code: RefusalCode): Refusal {
  return { ok: false, code, message: REASONS[code] };
}

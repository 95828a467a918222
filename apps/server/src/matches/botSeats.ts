import {
  type Actor,
  type BotLevel,
  capitalised,
  gameOf,
  type Match,
  type Mode,
  type Seat,
} from '@lairlands/core';

/** No guest has so short an id. */
const BOT_GUEST = 'bot';
/** The guest of a bot that plays for the TV. */
export const EXHIBITOR = 'tv';

/** Such a match goes on only while somebody watches. */
export function isExhibition({ players }: Match): boolean {
  return players[0]?.guest === EXHIBITOR;
}

export function botActor(bot: BotLevel): Actor {
  return { guest: BOT_GUEST, name: capitalised(bot), bot };
}

/** The seat of a bot that has something to do: pick, answer an offer, or take its turn. */
export function awaitedBot<M extends Mode>(match: Match<M>): Seat | undefined {
  const { players, game, drawOffer, outcome } = match;
  if (outcome) return undefined;
  const onTurn = game && gameOf(match).turn(game).seat;
  const seat = players.findIndex(
    ({ bot, pick }, each) => bot && (!pick || each === onTurn || drawOffer === 1 - each),
  );
  return seat < 0 ? undefined : seat;
}

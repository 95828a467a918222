import { gameOf, type MatchView, reserveOf, SECOND } from '@lairlands/core';
import { hasPool } from '@lairlands/core/duel';

/** For someone who came by a link, the terms are also the first word on what the game is. */
export function termsOf(view: MatchView<'duel'>): Record<string, string> {
  const reserve = reserveOf(view, 0);
  return {
    Game: hasPool(view) ? 'Duel, over one pool of dice' : 'Duel, first edition',
    'To win': `${gameOf(view).rules.boutsToWin} bouts`,
    ...(reserve !== undefined && { Reserve: `${reserve / SECOND} seconds each` }),
  };
}

import { type Duel, type Duellist, duellistAt } from '@lairlands/core/duel';
import type { Framer } from '../../../match/session/Playback.ts';
import { battleFrames } from '../../shared/battle/battleFrames.ts';
import type { Blow } from '../../shared/battle/blows.ts';

function duelAfterBlow(duel: Duel, blow: Blow): Duel {
  const changed = (seat: number, change: object): Duel => ({
    ...duel,
    heroes: { ...duel.heroes, [seat]: { ...duellistAt(duel, seat), ...change } },
  });
  if (blow.type === 'boutBegan') {
    const rested = (seat: number): Duellist => ({
      ...duellistAt(duel, seat),
      hp: duellistAt(duel, seat).maxHP,
    });
    return { ...duel, heroes: { 0: rested(0), 1: rested(1) }, bout: blow.bout, active: blow.starter };
  }
  if (blow.type === 'boutEnded')
    return changed(blow.winner, { bouts: duellistAt(duel, blow.winner).bouts + 1 });
  return 'hp' in blow && typeof blow.who === 'number' ? changed(blow.who, { hp: blow.hp }) : duel;
}

export const firstFrames: Framer<'duel'> = battleFrames<'duel'>({
  afterTurn: (duel) => duel,
  afterBlow: duelAfterBlow,
});

import { capitalised, listed, type MatchView } from '@lairlands/core';
import {
  type Conquest,
  enemyOf,
  GLORY_SOURCES,
  rulesOf,
  SIDES,
  type Side,
  seatOf,
} from '@lairlands/core/conquest';
import { ageOf, ageTitle, leaderOf, trialsOf } from '@lairlands/core/conquest/ages';
import { citiesOf, shrinesOf } from '@lairlands/core/conquest/economy';
import { few, spelt } from '../phrases.ts';
import { gloryOf } from './bySide.ts';
import { scoreline } from './names.ts';
import { titleOf } from './wordRace.ts';

export function setScene(game: Conquest, { players }: MatchView): string {
  const [blue, red] = SIDES.map(
    (side) =>
      `${players[seatOf(side)]?.name} (${capitalised(side)}, ${capitalised(game.sides[side].faction)})`,
  );
  const age = game.trials ? `, in the ${ageTitle(game, ageOf(game))}` : '';
  return `${blue} against ${red}: round ${game.round} of ${rulesOf(game).lastRound}${age}.`;
}

function holdingsOf(game: Conquest, side: Side): string {
  const cities = citiesOf(game, side).length;
  return `${spelt(cities)} ${cities === 1 ? 'city' : 'cities'} and ${few(shrinesOf(game, side).length, 'shrine')}`;
}

/** The source of glory in which a side is furthest ahead, if there is one. */
function strengthOf({ sides }: Conquest, side: Side): string | undefined {
  const [best] = GLORY_SOURCES.map((source) => ({
    source,
    own: sides[side].renown?.[source] ?? 0,
    theirs: sides[enemyOf(side)].renown?.[source] ?? 0,
  })).sort((a, b) => b.own - b.theirs - (a.own - a.theirs));
  if (!best || best.own <= best.theirs) return undefined;
  return `${best.source === 'dragon' ? 'the Dragon' : best.source} (${best.own}–${best.theirs})`;
}

export function account(game: Conquest): string {
  if (!game.trials) return `Blue has ${holdingsOf(game, 'blue')}, and Red ${holdingsOf(game, 'red')}.`;
  const glory = gloryOf(game);
  const side = leaderOf(glory);
  if (!side) {
    const score = glory.blue ? `Glory is level at ${glory.blue} all` : 'Nobody has any glory yet';
    return `${score}, and this age’s trials are ${listed(trialsOf(game).map(titleOf))}.`;
  }
  const answer = strengthOf(game, enemyOf(side));
  const rest = answer ? `; ${capitalised(enemyOf(side))} has done better from ${answer}` : '';
  return `Glory is ${scoreline(glory)} to ${capitalised(side)}, chiefly through ${strengthOf(game, side)}${rest}.`;
}

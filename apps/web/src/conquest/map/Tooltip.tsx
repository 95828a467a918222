import { monsterProfile } from '@lairlands/core/battle';
import {
  type Conquest,
  type Coord,
  LAIR_ROUNDS,
  type Plan,
  shownAmount,
  shownHP,
  unitTitle,
  xOf,
  yOf,
} from '@lairlands/core/conquest';
import type { ReactNode } from 'react';

const VERBS = { wound: 'Hits', kill: 'Kills', heal: 'Heals' };

/** What a click on the pointed tile would do. */
export function Tooltip({ state, at, plan }: { state: Conquest; at: Coord; plan: Plan }): ReactNode {
  const size = state.terrain.length;
  const share = (tiles: number): string => `${(100 * tiles) / size}%`;
  const across = xOf(at) < size / 2 ? { left: share(xOf(at) + 1.1) } : { right: share(size - xOf(at) + 0.1) };
  const [title, ...details] = wordsFor(state, at, plan);
  return (
    <div
      className="tooltip panel"
      role="tooltip"
      style={{ ...across, top: share(Math.min(size - 1.5, Math.max(1, yOf(at) + 0.5))) }}
    >
      <b>{title}</b>
      {details.map((detail) => (
        <small key={detail}>{detail}</small>
      ))}
    </div>
  );
}

function wordsFor(state: Conquest, at: Coord, { move, forecast }: Plan): string[] {
  const walk = move ? [`Moves to ${move.at} first`] : [];
  const monster = state.lairs[at]?.monster;
  if (monster)
    return [
      `Fight ${monster.name} the ${monsterProfile(monster.kind).title}`,
      `${monster.hp} HP · up to ${LAIR_ROUNDS} rounds`,
      ...walk,
    ];
  if (!forecast) return walk;
  const { effect, target, amount, hp, modifiers } = forecast;
  return [
    `${VERBS[effect]} ${target.kind === 'hero' ? '' : 'the '}${unitTitle(state, target)}`,
    `${shownAmount(amount)} ${effect === 'heal' ? 'HP regained' : 'damage'} · ${shownHP(hp)} HP left`,
    ...modifiers.map(
      ({ cause, factor }) => `${factor > 1 ? '+' : '−'}${Math.round(Math.abs(factor - 1) * 100)}% ${cause}`,
    ),
    ...walk,
  ];
}

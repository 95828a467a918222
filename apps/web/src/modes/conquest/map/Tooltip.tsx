import { monsterProfile } from '@lairlands/core/battle';
import { type Conquest, rulesOf } from '@lairlands/core/conquest';
import type { Plan } from '@lairlands/core/conquest/advice';
import { shownAmount, shownHP, unitTitle } from '@lairlands/core/conquest/chronicle';
import { type Coord, xOf, yOf } from '@lairlands/core/conquest/map';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { span } from '../../shared/numberText.ts';
import { LairOdds } from '../LairOdds.tsx';
import type { Intent } from '../useCommand.ts';
import styles from './Tooltip.module.css';

const VERBS = { wound: 'Hits', kill: 'Kills', heal: 'Heals' };

interface Props {
  readonly state: Conquest;
  readonly at: Coord;
  readonly intent: Intent | undefined;
  readonly threatened: boolean;
  readonly tapped: boolean;
  /** The selected unit's tile, which the tooltip keeps clear of. */
  readonly from: Coord | undefined;
}

/** What a click on the pointed tile would do. After a tap it lies along the map's edge, clear of the finger. */
export function Tooltip({ state, at, intent, threatened, tapped, from = at }: Props): ReactNode {
  // Under a mouse, the lit tile says all there is to say about a safe move.
  if (!intent || (intent.type === 'move' && !threatened && !tapped)) return null;
  const size = state.terrain.length;
  const share = (tiles: number): string => `${(100 * tiles) / size}%`;
  const roomy = xOf(at) > size * 0.3 && xOf(at) < size * 0.65 && xOf(at) !== xOf(from);
  const across = (roomy ? xOf(at) > xOf(from) : xOf(at) < size / 2)
    ? { left: share(xOf(at) + 1.1) }
    : { right: share(size - xOf(at) + 0.1) };
  const beside = { ...across, top: share(Math.min(size - 1.5, Math.max(1, yOf(at) + 0.5))) };
  const [title, ...details] =
    intent.type === 'plan' ? wordsForPlan(state, at, intent.plan) : wordsForWalk(at, intent, threatened);
  return (
    <div
      className={tapped ? clsx(styles.tooltip, styles.tapped, 'panel') : clsx(styles.tooltip, 'panel')}
      role="status"
      style={tapped ? undefined : beside}
    >
      <b>{title}</b>
      {intent.type === 'plan' && <LairOdds state={state} side={state.active} at={at} />}
      {[...details, ...(tapped ? ['Tap again to do it'] : [])].map((detail) => (
        <small key={detail}>{detail}</small>
      ))}
    </div>
  );
}

function wordsForWalk(at: Coord, intent: Intent, threatened: boolean): string[] {
  if (intent.type === 'march')
    return [`March to ${at}`, `${intent.route.length} turns · from the next on, it stops at danger`];
  return [`Move to ${at}`, ...(threatened ? ['The enemy can strike here'] : [])];
}

function wordsForPlan(state: Conquest, at: Coord, { move, forecast }: Plan): string[] {
  const walk = move ? [`Moves to ${move.at} first`] : [];
  const monster = state.lairs[at]?.monster;
  if (monster)
    return [
      `Fight ${monster.name} the ${monsterProfile(monster.kind).title}`,
      `${monster.hp} HP, hits for ${span(monsterProfile(monster.kind).damage)} · up to ${rulesOf(state).fight.rounds} rounds`,

      ...walk,
    ];
  if (!forecast) return walk;
  const { effect, target, amount, hp, modifiers } = forecast;
  const strength = modifiers.reduce((rest, { factor }) => rest / factor, amount);
  const parts = modifiers.map(
    ({ cause, factor }) => `${factor > 1 ? '+' : '−'}${Math.round(Math.abs(factor - 1) * 100)}% ${cause}`,
  );
  return [
    `${VERBS[effect]} ${target.kind === 'hero' ? '' : 'the '}${unitTitle(state, target)}`,
    `${shownAmount(amount)} ${effect === 'heal' ? 'HP regained' : 'damage'} · ${shownHP(hp)} HP left`,
    ...(parts.length > 0 ? [`Attack ${shownAmount(strength)}, ${parts.join(', ')}`] : []),
    ...walk,
  ];
}

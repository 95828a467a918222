import { monsterProfile } from '@lairlands/core/battle';
import { type Conquest, rulesOf } from '@lairlands/core/conquest';
import type { Plan } from '@lairlands/core/conquest/advice';
import { shownHP, unitTitle, wildTitle } from '@lairlands/core/conquest/chronicle';
import type { Coord } from '@lairlands/core/conquest/map';
import { span } from '../../shared/numberText.ts';
import type { Intent } from '../useCommand.ts';
import { wholeChange } from '../wholeChange.ts';

const VERBS = { wound: 'Hits', kill: 'Kills', heal: 'Heals' };

/** What an order would do, in words. */
export interface Preview {
  /** The name of the button that gives it. */
  readonly deed: string;
  readonly title: string;
  readonly details: readonly string[];
}

export function previewOf(state: Conquest, at: Coord, intent: Intent, threatened: boolean): Preview {
  if (intent.type === 'plan') return previewOfPlan(state, at, intent.plan);
  if (intent.type === 'move')
    return { deed: 'Move', title: `Move to ${at}`, details: threatened ? ['The enemy can strike here'] : [] };
  const details = [`${intent.route.length} turns · from the next on, it stops at danger`];
  return { deed: 'March', title: `March to ${at}`, details };
}

function previewOfPlan(state: Conquest, at: Coord, { move, forecast }: Plan): Preview {
  const walk = move ? [`Moves to ${move.at} first`] : [];
  const monster = state.lairs[at]?.monster;
  if (monster) {
    const { title, damage } = monsterProfile(monster.kind);
    const odds = `${monster.hp} HP, hits for ${span(damage)} · up to ${rulesOf(state).fight.rounds} rounds`;
    return { deed: 'Fight', title: `Fight ${monster.name} the ${title}`, details: [odds, ...walk] };
  }
  if (!forecast) return { deed: 'Do it', title: `Act on ${at}`, details: walk };
  const { effect, target, amount, hp, modifiers } = forecast;
  const strength = modifiers.reduce((rest, { factor }) => rest / factor, amount);
  const parts = modifiers.map(
    ({ cause, factor }) => `${factor > 1 ? '+' : '−'}${Math.round(Math.abs(factor - 1) * 100)}% ${cause}`,
  );
  return {
    deed: effect === 'heal' ? 'Heal' : 'Attack',
    title: `${VERBS[effect]} ${target.kind === 'hero' ? '' : 'the '}${'side' in target ? unitTitle(state, target) : wildTitle(target.kind)}`,
    details: [
      `${wholeChange(effect === 'heal' ? hp - amount : hp + amount, hp)} ${effect === 'heal' ? 'HP regained' : 'damage'} · ${shownHP(hp)} HP left`,
      ...(parts.length > 0 ? [`Attack ${Math.round(strength)}, ${parts.join(', ')}`] : []),
      ...walk,
    ],
  };
}

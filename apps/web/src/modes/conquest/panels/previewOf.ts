import { monsterProfile } from '@lairlands/core/battle';
import { type Conquest, type Lair, rulesOf } from '@lairlands/core/conquest';
import type { Forecast, Plan } from '@lairlands/core/conquest/advice';
import { shownHP } from '@lairlands/core/conquest/chronicle';
import type { Coord } from '@lairlands/core/conquest/map';
import { intentsOfLair } from '@lairlands/core/conquest/orders';
import { describeIntent, describeTrick } from '@lairlands/core/fight';
import { span } from '../../shared/numberText.ts';
import { targetName } from '../targetWords.ts';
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

export function previewOf(state: Conquest, at: Coord, intent: Intent): Preview {
  if (intent.type === 'plan') return previewOfPlan(state, at, intent.plan);
  if (intent.type === 'move') return { deed: 'Move', title: `Move to ${at}`, details: [] };
  const details = [`${intent.route.length} turns · from the next on, it stops at danger`];
  return { deed: 'March', title: `March to ${at}`, details };
}

function previewOfLair(state: Conquest, lair: Lair): string[] {
  const { forays, fight } = rulesOf(state);
  const { hp, kind } = lair.monster;
  if (!forays)
    return [`${hp} HP, hits for ${span(monsterProfile(kind).damage)} · up to ${fight.rounds} rounds`];
  const { trick } = forays.cards.foes[kind];
  return [
    `${hp} HP · up to ${fight.rounds} rounds`,
    ...intentsOfLair(state, lair).map(
      (intent, ahead) => `Round ${ahead + 1}, ${intent.title}: ${describeIntent(forays.cards, intent)}`,
    ),
    ...(trick ? [`${trick.title}: ${describeTrick(forays.cards, trick)}`] : []),
  ];
}

/** What a blow brings about besides its own wound. */
function sequelsOf(state: Conquest, { splash = [], fed, glory }: Forecast): string[] {
  return [
    ...splash.map(({ target, amount, hp }) =>
      hp > 0
        ? `Splash: ${wholeChange(hp + amount, hp)} to ${targetName(state, target)}`
        : `Splash: kills ${targetName(state, target)}`,
    ),
    ...(fed ? [`Feeds, and regains ${Math.round(fed)} HP`] : []),
    ...(glory ? [`Earns ${glory} glory`] : []),
  ];
}

function previewOfPlan(state: Conquest, at: Coord, { move, forecast }: Plan): Preview {
  const walk = move ? [`Moves to ${move.at} first`] : [];
  const lair = state.lairs[at];
  if (lair) {
    const title = `Fight ${lair.monster.name} the ${monsterProfile(lair.monster.kind).title}`;
    return { deed: 'Fight', title, details: [...previewOfLair(state, lair), ...walk] };
  }
  if (!forecast) return { deed: 'Do it', title: `Act on ${at}`, details: walk };
  const { effect, target, amount, hp, modifiers } = forecast;
  const strength = modifiers.reduce((rest, { factor }) => rest / factor, amount);
  const parts = modifiers.map(
    ({ cause, factor }) => `${factor > 1 ? '+' : '−'}${Math.round(Math.abs(factor - 1) * 100)}% ${cause}`,
  );
  return {
    deed: effect === 'heal' ? 'Heal' : 'Attack',
    title: `${VERBS[effect]} ${targetName(state, target)}`,
    details: [
      `${wholeChange(effect === 'heal' ? hp - amount : hp + amount, hp)} ${effect === 'heal' ? 'HP regained' : 'damage'} · ${shownHP(hp)} HP left`,
      ...(parts.length > 0 ? [`Attack ${Math.round(strength)}, ${parts.join(', ')}`] : []),
      ...sequelsOf(state, forecast),
      ...walk,
    ],
  };
}

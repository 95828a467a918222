import type { Difference, Doings, Errand, ReviewedTurn } from '@lairlands/bots/conquest';
import { capitalised, listed } from '@lairlands/core';
import type { Conquest, Figure, Side, WildFigure } from '@lairlands/core/conquest';
import { TRIAL_TITLES } from '@lairlands/core/conquest/ages';
import { artRow, decreeOf } from '@lairlands/core/conquest/arts';
import { unitTitle, wildTitle } from '@lairlands/core/conquest/chronicle';
import { nameOf } from '../court/reader.ts';
import { troops } from './naming.ts';

/** What the Warlord would have done, and what was done instead. */
export type Contrast = readonly [advice: string, instead: string];

/** What to take into the next match. */
export const MAXIMS: Readonly<Record<Difference['type'], string>> = {
  kill: 'Gang up on one enemy until it falls',
  strike: 'Strike with every unit that can',
  rescue: 'Check the threats before you end a turn',
  seize: 'Step onto what the enemy leaves unguarded',
  found: 'Found your cities sooner',
  fight: 'Take on a lair when your hero is fit',
  shun: 'Enter a lair only when it is worth the risk',
  work: 'Keep your fields growing',
  move: 'Bring every unit to where it counts',
  trial: 'Play for the trials',
  spend: 'Spend your gold',
  buy: 'Buy what the position needs',
  decree: 'Use your decree while it counts',
  keepDecree: 'Keep your decree for a turn that needs it',
};

function named(state: Conquest, figure: Figure | WildFigure): string {
  if (!('side' in figure)) return `the ${wildTitle(figure.kind)}`;
  return `${figure.kind === 'hero' ? '' : 'the '}${unitTitle(state, figure)}`;
}

/** A hero's name stays as it was typed. */
function subject(state: Conquest, unit: Figure): string {
  return unit.kind === 'hero' ? named(state, unit) : capitalised(named(state, unit));
}

function didInstead(state: Conquest, { unit, to, blows: [blow], lair, work }: Errand): string {
  const who = subject(state, unit);
  if (lair) return `${who} fought the lair on ${lair}.`;
  if (blow) return `${who} attacked ${named(state, blow.target)} on ${blow.target.at}.`;
  if (to !== unit.at) return `${who} went to ${to}.`;
  return work ? `${who} stayed on ${to}.` : `${who} stood idle.`;
}

function goTo(state: Conquest, { unit, to }: Errand, who = named(state, unit)): string {
  return to === unit.at ? `Keep ${who} on ${to}` : `Move ${who} from ${unit.at} to ${to}`;
}

/** Whether an earlier difference sends a unit of the same kind the same way. */
function isRepeat(
  difference: Difference & { advised: Errand },
  { view, differences }: ReviewedTurn,
): boolean {
  const advice = goTo(view, difference.advised);
  return (
    differences.find((each) => each.type === 'move' && goTo(view, each.advised) === advice) !== difference
  );
}

function purchases(state: Conquest, { errands, arts }: Doings): string {
  const recruits = errands.flatMap(({ id, unit }) => (id ? [] : unit));
  return listed([...arts.map((art) => artRow(state, art).title), ...troops(state, recruits)]);
}

export function contrastOf(difference: Difference, turn: ReviewedTurn, reader: Side | undefined): Contrast {
  const { view: state, advised, played } = turn;
  const who = nameOf(state.active, reader);
  const decree = decreeOf(state, state.active)?.title;
  switch (difference.type) {
    case 'kill':
    case 'strike': {
      const { type, target, by, amount, dealt } = difference;
      const victim = `${named(state, target)} on ${target.at}`;
      const blow = type === 'kill' ? `Kill ${victim}` : `Hit ${victim} for ${Math.round(amount)}`;
      const instead = dealt > 0 ? `${who} dealt it only ${Math.round(dealt)}.` : `${who} left it alone.`;
      return [`${blow} with ${listed(troops(state, by))}.`, instead];
    }
    case 'rescue': {
      const fell = `${subject(state, difference.played.unit)} fell on ${difference.played.to}`;
      return [
        `${goTo(state, difference.advised)}.`,
        difference.unseen ? `${fell}, to a threat that the fog hid.` : `${fell}.`,
      ];
    }
    case 'seize': {
      const { unit, to } = difference.advised;
      const place = state.cities[to]?.name ?? 'the shrine';
      return [`Occupy ${place} on ${to} with ${named(state, unit)}.`, didInstead(state, difference.played)];
    }
    case 'found':
      return [`Found a city on ${difference.advised.to}.`, didInstead(state, difference.played)];
    case 'work':
      return [`Improve ${difference.advised.to}.`, didInstead(state, difference.played)];
    case 'fight': {
      const { unit, lair } = difference.advised;
      return [`Send ${named(state, unit)} into the lair on ${lair}.`, didInstead(state, difference.played)];
    }
    case 'shun':
      return [`${goTo(state, difference.advised)}, out of the lair.`, didInstead(state, difference.played)];
    case 'move': {
      const another = isRepeat(difference, turn)
        ? `another ${unitTitle(state, difference.advised.unit)}`
        : undefined;
      return [`${goTo(state, difference.advised, another)}.`, didInstead(state, difference.played)];
    }
    case 'trial': {
      const { trial } = difference;
      return [
        `Score ${advised.scored[trial]} in “${TRIAL_TITLES[trial]}”.`,
        `${who} scored ${played.scored[trial]}.`,
      ];
    }
    case 'spend':
      return [`Buy ${purchases(state, advised)}.`, `${who} left ${played.gold} gold unspent.`];
    case 'buy':
      return [`Buy ${purchases(state, advised)}.`, `${who} bought ${purchases(state, played) || 'nothing'}.`];
    case 'decree':
      return [`Decree ${decree}.`, `${who} kept it.`];
    case 'keepDecree':
      return [`Keep ${decree} for later.`, `${who} decreed it.`];
  }
}

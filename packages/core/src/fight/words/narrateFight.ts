import { type Subject, says, thirdPerson, YOU } from '../../grammar.ts';
import type { Arrival, FightEvent } from '../events.ts';
import type { Adventurer, Who } from '../Fight.ts';
import type { FightRules } from '../FightRules.ts';
import { patternOf } from '../intents.ts';
import type { ActionId } from '../kinds.ts';
import { cardOf } from '../loadout.ts';
import { narrateFighter } from './narrateFighter.ts';

/** Who is in the fight that is being told. */
export interface Cast {
  readonly hero: Pick<Adventurer, 'kind' | 'name'>;
  /** The hero is the reader. */
  readonly own: boolean;
  readonly foes: readonly Arrival[];
}

/** Events name monsters by place, so a teller follows who stands where. */
export function castAfter(cast: Cast, event: FightEvent): Cast {
  if (event.type === 'fightBegan') return { ...cast, foes: event.foes };
  if (event.type !== 'summoned') return cast;
  return { ...cast, foes: cast.foes.toSpliced(event.who, 1, { kind: event.kind, name: event.name }) };
}

export function subjectOf({ hero, own, foes }: Cast, who: Who): Subject {
  if (who !== 'hero') return thirdPerson(foes[who]?.name ?? 'A monster');
  return own ? YOU : thirdPerson(hero.name);
}

const NEXT_ROLLS = {
  tire: 'The next roll has a die fewer.',
  bank: 'A die is put by for the next round.',
  hex: 'The best die of the next roll will be a 1.',
} as const;

/** A sentence, or none for what needs no telling. `cast` is as it stands after the event. */
export function narrateFight(rules: FightRules, event: FightEvent, cast: Cast): string | undefined {
  const subject = subjectOf(cast, 'who' in event ? event.who : 'hero');
  const foe = 'who' in event && event.who !== 'hero' ? cast.foes[event.who] : undefined;
  const card = foe && rules.foes[foe.kind];
  const titleOf = (action: ActionId): string => cardOf(rules, cast.hero.kind, action).title;
  switch (event.type) {
    case 'fightBegan':
      return `${says(subject, 'face')} ${event.foes.map(({ name, kind }) => `${name} the ${rules.foes[kind].title}`).join(' and ')}.`;
    case 'rolled':
      return `Round ${event.round}: ${event.dice.join(', ')}.`;
    case 'spent':
      return `${says(subject, 'spend')} a ${event.die} on ${titleOf(event.action)}.`;
    case 'diceChanged':
      return event.dice.length > 0 ? `Dice left: ${event.dice.join(', ')}.` : undefined;
    case 'nextRollChanged':
      return NEXT_ROLLS[event.change];
    case 'hurt':
    case 'guarded':
    case 'regained':
    case 'afflicted':
      return narrateFighter(event, (who) => subjectOf(cast, who), 'round');
    case 'dodged':
      return `${says(subject, 'dodge')}.`;
    case 'fell':
      return `${says(subject, 'fall')}.`;
    case 'perished':
      return `${says(subject, 'are', 'is')} gone.`;
    case 'strengthened':
      return `${subject.possessive} blows gain ${event.amount}.`;
    case 'acted':
      return card && `${subject.name}: ${patternOf(card, event.wrathful)[event.step]?.title}.`;
    case 'stoodStunned':
      return `${says(subject, 'stand')} stunned.`;
    case 'trickWorked':
      return card && `${subject.name}: ${card.trick.title}.`;
    case 'summoned':
      return `${event.name} the ${rules.foes[event.kind].title} joins the fight.`;
    case 'sealed':
      return `${titleOf(event.action)} is sealed for a round.`;
    case 'relicWorked':
      return `Relic: ${rules.relics[event.relic].title}.`;
    case 'fightEnded':
      return event.result === 'won' ? 'The fight is won.' : undefined;
    case 'roundEnded':
      return undefined;
  }
}

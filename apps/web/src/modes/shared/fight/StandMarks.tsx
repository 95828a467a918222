import { type FightEvent, type FightRules, type Foe, patternOf, type Who } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { isFighterEvent } from '../dice/fighterCues.ts';
import { type Mark, Marks, markOfFighterEvent, wordMark } from '../dice/Marks.tsx';
import type { Told } from './cues.ts';
import { RelicIcon } from './RelicIcon.tsx';

interface Props {
  readonly rules: FightRules;
  readonly who: Who;
  readonly foe: Foe | undefined;
  readonly landed: readonly Told[];
}

const NEXT_ROLLS = { tire: 'A die fewer', bank: 'A die put by', hex: 'Hexed' };

function markOf(rules: FightRules, event: FightEvent, foe: Foe | undefined): Mark | undefined {
  if (isFighterEvent(event)) return markOfFighterEvent(event);
  const card = foe && rules.foes[foe.kind];
  switch (event.type) {
    case 'dodged':
      return wordMark('dodge', 'plain', 'Dodged');
    case 'stoodStunned':
      return wordMark('stunned', 'stunned', 'Stunned');
    case 'strengthened':
      return wordMark('might', 'burning', `+${event.amount}`);
    case 'acted':
      return card && { tone: 'stunned', text: patternOf(card, event.wrathful)[event.step]?.title ?? '' };
    case 'trickWorked':
      return card && { tone: 'dice', text: card.trick.title };
    case 'nextRollChanged':
      return wordMark(event.change === 'bank' ? 'die' : event.change, 'dice', NEXT_ROLLS[event.change]);
    case 'sealed':
      return wordMark('sealed', 'dice', 'Sealed');
    case 'relicWorked':
      return {
        tone: 'stunned',
        text: rules.relics[event.relic].title,
        icon: <RelicIcon relic={event.relic} />,
      };
    default:
      return undefined;
  }
}

/** The marks of what befalls a fighter. What names nobody befalls the hero. */
export function StandMarks({ rules, who, foe, landed }: Props): ReactNode {
  return landed.map(({ serial, beat }) => (
    <Marks
      key={serial}
      marks={beat.flatMap(
        (event) => (('who' in event ? event.who : 'hero') === who && markOf(rules, event, foe)) || [],
      )}
    />
  ));
}

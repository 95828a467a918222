import { capitalised } from '@lairlands/core';
import { type FightEvent, type FightRules, type Foe, patternOf, type Who } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import type { Tone } from '../../shared/dice/actionLooks.ts';
import tones from '../../shared/dice/Tone.module.css';
import { RelicIcon } from '../RelicIcon.tsx';
import { isHeavy, type Told } from './cues.ts';
import styles from './Marks.module.css';

interface Props {
  readonly rules: FightRules;
  readonly who: Who;
  readonly foe: Foe | undefined;
  readonly landed: readonly Told[];
}

interface Mark {
  readonly tone: Tone;
  readonly text: string;
  readonly icon?: ReactNode;
  /** It is HP, and so is written large. */
  readonly large?: boolean;
}

const NEXT_ROLLS = { tire: 'A die fewer', bank: 'A die put by', hex: 'Hexed' };

function word(name: IconName, tone: Tone, text: string): Mark {
  return { tone, text, icon: <Icon name={name} /> };
}

function markOf(rules: FightRules, event: FightEvent, foe: Foe | undefined): Mark | undefined {
  const card = foe && rules.foes[foe.kind];
  switch (event.type) {
    case 'hurt': {
      const { lost, blocked, by } = event;
      if (lost === 0 && blocked > 0) return word('guard', 'guard', `Blocked ${blocked}`);
      const mark = by === 'burning' || by === 'poisoned' || by === 'barbed' ? word(by, by, '') : undefined;
      return { tone: 'harm', ...mark, text: lost ? `−${lost}` : '0', large: true };
    }
    case 'regained':
      return { tone: 'heal', text: `+${event.amount}`, large: true };
    case 'guarded':
      return word('guard', 'guard', `+${event.amount}`);
    case 'dodged':
      return word('dodge', 'plain', 'Dodged');
    case 'afflicted':
      return word(event.condition, event.condition, capitalised(event.condition));
    case 'stoodStunned':
      return word('stunned', 'stunned', 'Stunned');
    case 'strengthened':
      return word('might', 'burning', `+${event.amount}`);
    case 'acted':
      return card && { tone: 'stunned', text: patternOf(card, event.wrathful)[event.step]?.title ?? '' };
    case 'trickWorked':
      return card && { tone: 'dice', text: card.trick.title };
    case 'nextRollChanged':
      return word(event.change === 'bank' ? 'die' : event.change, 'dice', NEXT_ROLLS[event.change]);
    case 'sealed':
      return word('sealed', 'dice', 'Sealed');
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

/** What befalls a fighter, rising from it and fading. What names nobody befalls the hero. */
export function Marks({ rules, who, foe, landed }: Props): ReactNode {
  return landed.map(({ serial, beat }) => (
    <div key={serial} className={clsx(styles.marks, tones.toned)}>
      {beat
        .flatMap((event, index) => {
          const mark = ('who' in event ? event.who : 'hero') === who && markOf(rules, event, foe);
          return mark ? { ...mark, key: serial + index, heavy: isHeavy(event) } : [];
        })
        .map(({ key, tone, text, icon, large, heavy }, order) => (
          <b
            key={key}
            className={large ? styles.large : undefined}
            style={{ '--n': order } as CSSProperties}
            data-tone={heavy ? 'stunned' : tone}
            data-heavy={heavy || undefined}
          >
            {icon}
            {text}
          </b>
        ))}
    </div>
  ));
}

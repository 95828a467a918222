import { capitalised } from '@lairlands/core';
import type { FighterEvent } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import type { Tone } from './actionLooks.ts';
import { isHeavy } from './fighterCues.ts';
import styles from './Marks.module.css';
import tones from './Tone.module.css';

export interface Mark {
  readonly tone: Tone;
  readonly text: string;
  readonly icon?: ReactNode;
  /** It is HP, and so is written large. */
  readonly large?: boolean;
  readonly heavy?: boolean;
}

export function wordMark(name: IconName, tone: Tone, text: string): Mark {
  return { tone, text, icon: <Icon name={name} /> };
}

export function markOfFighterEvent(event: FighterEvent): Mark {
  switch (event.type) {
    case 'hurt': {
      const { lost, blocked, by } = event;
      if (lost === 0 && blocked > 0) return wordMark('guard', 'guard', `Blocked ${blocked}`);
      const mark =
        by === 'burning' || by === 'poisoned' || by === 'barbed' ? wordMark(by, by, '') : undefined;
      return { tone: 'harm', ...mark, text: lost ? `−${lost}` : '0', large: true, heavy: isHeavy(event) };
    }
    case 'regained':
      return { tone: 'heal', text: `+${event.amount}`, large: true };
    case 'guarded':
      return wordMark('guard', 'guard', `+${event.amount}`);
    case 'afflicted':
      return wordMark(event.condition, event.condition, capitalised(event.condition));
  }
}

/** What befalls a fighter in one beat, rising from it and fading. */
export function Marks({ marks }: { marks: readonly Mark[] }): ReactNode {
  return (
    <div className={clsx(styles.marks, tones.toned)}>
      {[...marks.entries()].map(([order, { tone, text, icon, large, heavy }]) => (
        <b
          key={order}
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
  );
}

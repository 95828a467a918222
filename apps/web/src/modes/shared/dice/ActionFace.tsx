import type { HeroKind } from '@lairlands/core/battle';
import { type Action, describeAction, describeFaces, type FightRules } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import styles from './ActionFace.module.css';
import { iconOfAction, toneOfAction } from './actionLooks.ts';
import tones from './Tone.module.css';

interface Props {
  /** For its text, unless it is given one. */
  readonly rules?: FightRules;
  readonly action: Action;
  /** Whose it is, for the icons of Attack and the skill. */
  readonly hero?: HeroKind;
  readonly className?: string;
  /** In place of the faces that it takes. */
  readonly slot?: ReactNode;
  /** In place of its text. */
  readonly children?: ReactNode;
}

/** What is printed on an action's card. A parent may lay its parts out anew, by `data-part`. */
export function ActionFace({ rules, action, hero, className, slot, children }: Props): ReactNode {
  return (
    <span className={clsx(styles.face, tones.toned, className)} data-tone={toneOfAction(action)} data-face>
      <span data-part="icon">
        <Icon name={iconOfAction(action.id, hero)} />
      </span>
      <span data-part="title" className="display">
        {action.title}
        {action.sharpened && (
          <span className={styles.sharp} title="Sharpened">
            <span aria-hidden="true">+</span>
            <span className="unseen">, sharpened</span>
          </span>
        )}
      </span>{' '}
      <span data-part="slot">
        {slot ?? (
          <>
            <span className="unseen">Takes </span>
            {describeFaces(action.faces)}
            <span className="unseen">.</span>
          </>
        )}
      </span>{' '}
      <span data-part="text">{children ?? (rules && describeAction(rules, action))}</span>
    </span>
  );
}

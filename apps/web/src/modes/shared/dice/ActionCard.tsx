import type { HeroKind } from '@lairlands/core/battle';
import type { Action } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import styles from './ActionCard.module.css';
import { ActionFace } from './ActionFace.tsx';
import { Die } from './Die.tsx';
import { Explained } from './Explained.tsx';
import type { Point } from './gist.ts';
import { Points } from './Points.tsx';

interface Props {
  readonly action: Action;
  readonly hero: HeroKind;
  readonly text: string;
  /** The die that lies on it. */
  readonly die: number | undefined;
  /** Why it can take none of the dice. */
  readonly hindrance: string | undefined;
  /** With a die in hand: what it would do with it, or `false` if it does not take it. */
  readonly gist?: readonly Point[] | false;
  /** Without these a press only shows its whole text. */
  readonly button?: ComponentProps<typeof KeyButton>;
  /** Its deck lays it out, by `data-face`, `data-part` and `data-gist`. */
  readonly className?: string;
}

/** An action in a deck, with the die that it has taken or what it would do with the one in hand. */
export function ActionCard({ action, hero, text, die, hindrance, gist, button, ...props }: Props): ReactNode {
  const face = (
    <ActionFace action={action} hero={hero} className={styles.face} slot={die && <Die face={die} />}>
      {gist ? (
        <span className={styles.gist} data-gist>
          {gist.length > 0 ? <Points points={gist} /> : 'No effect'}
        </span>
      ) : (
        <span className={styles.text} title={text}>
          {hindrance && <b>{hindrance}. </b>}
          {text}
        </span>
      )}
    </ActionFace>
  );
  const className = clsx(
    styles.card,
    (hindrance !== undefined || gist === false) && styles.idle,
    props.className,
  );
  return button ? (
    <KeyButton {...button} className={className}>
      {face}
    </KeyButton>
  ) : (
    <Explained className={className} heading={action.title} explanation={<p>{text}</p>}>
      {face}
    </Explained>
  );
}

import { type Action, describeAction, type Fight, type FightRules } from '@lairlands/core/fight';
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
  readonly rules: FightRules;
  readonly fight: Fight;
  readonly action: Action;
  /** Why it can take none of the dice. */
  readonly hindrance: string | undefined;
  /** With a die in hand: what it would do with it, or `false` if it does not take it. */
  readonly gist?: readonly Point[] | false;
  /** Without these a press only shows its whole text. */
  readonly button?: ComponentProps<typeof KeyButton>;
}

/** An action in the deck, with the die that it has taken or what it would do with the one in hand. */
export function ActionCard({ rules, fight, action, hindrance, gist, button }: Props): ReactNode {
  const text = describeAction(rules, action);
  const taken = action.repeats ? undefined : fight.spent.find((spend) => spend.action === action.id);
  const idle = hindrance !== undefined || gist === false || fight.dice.length === 0;
  const face = (
    <ActionFace
      rules={rules}
      action={action}
      hero={fight.hero.kind}
      className={styles.face}
      slot={taken && <Die face={taken.die} />}
    >
      {gist ? (
        <span className={styles.gist}>{gist.length > 0 ? <Points points={gist} /> : 'No effect'}</span>
      ) : (
        <span className={styles.text} title={text}>
          {hindrance && <b>{hindrance}. </b>}
          {text}
        </span>
      )}
    </ActionFace>
  );
  const className = clsx(styles.card, idle && styles.idle);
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

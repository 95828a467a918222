import { counted } from '@lairlands/core';
import { type Action, describeAction, type Fight, type FightRules, whyNotUse } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { KeyButton } from '../../../ui/KeyButton.tsx';
import styles from './ActionCard.module.css';
import { ActionFace } from './ActionFace.tsx';
import { Die } from './Die.tsx';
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
  /** Without these it is only to be looked at. */
  readonly button?: ComponentProps<typeof KeyButton>;
}

/** Why an action can take none of the dice that are left, in a few words. */
export function hindranceOf(fight: Fight, action: Action, sealed: boolean): string | undefined {
  const reason = whyNotUse(fight, action);
  const rounds = (fight.resting[action.id] ?? 0) - fight.round;
  if (reason === 'actionUsed') return 'Used this round';
  if (reason === 'actionResting') return `${sealed ? 'Sealed' : 'Resting'} for ${counted(rounds, 'round')}`;
  if (reason) return 'Too few HP';
  const fits = fight.dice.length === 0 || fight.dice.some((die) => action.faces.includes(die));
  return fits ? undefined : 'No die fits';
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
    <div className={className}>{face}</div>
  );
}

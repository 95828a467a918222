import {
  describeIntent,
  describeTrick,
  type Fight,
  type FightRules,
  type Foe,
  type FoeKind,
  type Intent,
  intentOf,
  isWrathful,
  patternOf,
} from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import styles from './FoeDetails.module.css';
import { conditionsIn, Meaning } from './Meaning.tsx';

interface Props {
  readonly rules: FightRules;
  readonly kind: FoeKind;
  /** One that is being fought. Its pattern then has its numbers as they stand, and says where it is, and its conditions are explained. */
  readonly met?: { readonly fight: Fight; readonly foe: Foe };
}

/** A monster's trick and pattern. */
export function FoeDetails({ rules, kind, met }: Props): ReactNode {
  const card = rules.foes[kind];
  const { trick } = card;
  const wrathful = met !== undefined && isWrathful(card, met.foe);
  const plain = patternOf(card, wrathful);
  const pattern = plain.map((intent, step) =>
    met ? intentOf(rules, met.fight, met.foe, (step - met.foe.step + plain.length) % plain.length) : intent,
  );
  const texts = [describeTrick(rules, trick), ...pattern.map((intent) => describeIntent(rules, intent))];
  return (
    <div className={styles.details}>
      <Pattern rules={rules} pattern={pattern} now={met?.foe.step} />
      <p>
        <b className={styles.trick}>{trick.title}.</b> {describeTrick(rules, trick)}
      </p>
      {trick.type === 'wrath' && !wrathful && (
        <Pattern
          rules={rules}
          pattern={trick.pattern.map((intent, step) =>
            met ? intentOf(rules, met.fight, { ...met.foe, hp: 1, step }) : intent,
          )}
        />
      )}
      {met && conditionsIn(texts).map((condition) => <Meaning key={condition} condition={condition} />)}
    </div>
  );
}

function Pattern(props: { rules: FightRules; pattern: readonly Intent[]; now?: number }): ReactNode {
  const { rules, pattern, now } = props;
  return (
    <ol className={styles.pattern} aria-label="Its moves, over and over">
      {pattern.map((intent, step) => (
        <li key={intent.title} aria-current={step === now ? 'step' : undefined}>
          <span>
            <b>{intent.title}.</b> {describeIntent(rules, intent)}
          </span>
          {step === now && <small>Now</small>}
        </li>
      ))}
    </ol>
  );
}

import type { ReactNode } from 'react';
import styles from './RuleCards.module.css';

export function RuleTerms({ of }: { of: readonly (readonly [name: string, text: string])[] }): ReactNode {
  return (
    <dl className={styles.ruleTerms}>
      {of.map(([name, text]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

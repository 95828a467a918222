import { whyNotName } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { setUp, useMatchSetup } from '../../../settings/matchSetup.ts';
import styles from './NameField.module.css';

export function NameField(): ReactNode {
  const name = useMatchSetup(({ heroName }) => heroName);
  const problem = whyNotName(name);
  return (
    <div className={styles.nameField}>
      <label className="row">
        Your hero’s name
        <input
          type="text"
          autoComplete="off"
          aria-invalid={problem !== undefined}
          value={name}
          onChange={({ target }) => setUp({ heroName: target.value })}
        />
      </label>
      <small className="problem" role="alert">
        {problem}
      </small>
    </div>
  );
}

import { type DelveRules, describeDepth } from '@lairlands/core/delve';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Choice } from '../../../ui/Choice.tsx';
import styles from './DepthChoice.module.css';

interface Props {
  readonly rules: DelveRules;
  readonly depth: number;
  readonly newcomer: boolean;
  readonly onChange: (depth: number) => void;
}

const NO_TWIST = 'The Delve as it is meant to be played.';

/** A depth that keeps all the twists of the one above it tells only what it adds. */
function briefly(rules: DelveRules, depth: number): string {
  const [twists, above] = [describeDepth(rules, depth), describeDepth(rules, depth - 1)];
  if (above.length === 0 || !above.every((twist) => twists.includes(twist)))
    return twists.join(' ') || NO_TWIST;
  return [`As ${rules.depths[depth - 2]?.title}.`, ...twists.filter((twist) => !above.includes(twist))].join(
    ' ',
  );
}

export function DepthChoice({ rules, depth, newcomer, onChange }: Props): ReactNode {
  const { depths } = rules;
  const legend = (
    <>Depth {newcomer && <small className={styles.advice}>New here? Try {depths[0]?.title}.</small>}</>
  );
  return (
    <div className={styles.depthChoice}>
      <Choice legend={legend} options={depths.map((_, index) => index + 1)} value={depth} onChange={onChange}>
        {(option) => (
          <>
            <b className={clsx(styles.depthTitle, 'display')}>
              <span>{option}</span> {depths[option - 1]?.title}
            </b>{' '}
            <small className={clsx(styles.twist, 'muted')}>{briefly(rules, option)}</small>
          </>
        )}
      </Choice>
      <p className={clsx(styles.chosenTwists, 'panel glass')} aria-live="polite">
        {describeDepth(rules, depth).join(' ') || NO_TWIST}
      </p>
    </div>
  );
}

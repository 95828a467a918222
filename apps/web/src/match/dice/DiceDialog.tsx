import { gameOf } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { CheckResult } from './CheckResult.tsx';
import styles from './DiceDialog.module.css';

/** With `checking`, it checks the dice as it opens. */
export function DiceDialog({
  viewerState,
  checking: atOnce = false,
  onClose,
}: {
  viewerState: ViewerState;
  checking?: boolean;
  onClose: () => void;
}): ReactNode {
  const [checking, setChecking] = useState(atOnce);
  const { view } = viewerState;
  const { commitment, seed, players } = view;
  const daily = gameOf(view).secretCommitment?.(view.options);
  const hashes = [
    ['Commitment (SHA-256 of the seed)', commitment],
    ['Seed', seed ?? 'Secret until the end'],
    ...(daily ? [['Commitment to the day’s seed', daily]] : []),
    ...players.flatMap(({ name, nonce }, seat) =>
      nonce ? [[`Nonce ${seat + 1}, from ${name}`, nonce]] : [],
    ),
  ];
  return (
    <Dialog label="The dice" className={styles.diceDialog} onClose={onClose}>
      <h2>The dice</h2>
      {checking && <CheckResult />}
      <p className="muted">
        The server sealed a secret seed before anyone picked, and each player’s browser then added a random
        nonce. Every roll follows from them, so nobody can choose one.
        {daily && ' The map, monsters and offers come from the day’s seed, which is shown at midnight UTC.'}
        {!seed && (daily ? ' After that you can check it all.' : ' After the end you can check them all.')}
      </p>
      <details>
        <summary>Show the commitment, seed and nonces</summary>
        <dl>
          {hashes.map(([name, value]) => (
            <div key={name}>
              <dt className="label">{name}</dt>
              <dd>
                <code>{value}</code>
              </dd>
            </div>
          ))}
        </dl>
      </details>
      <div className="row">
        <button type="button" className="button" onClick={onClose}>
          Close
        </button>
        {seed && !checking && (
          <button type="button" className="button main" onClick={() => setChecking(true)}>
            Check the dice
          </button>
        )}
      </div>
    </Dialog>
  );
}

import type { Conquest } from '@lairlands/core/conquest';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/ApiProvider.tsx';
import { Laurels } from '../../modes/conquest/end/Laurels.tsx';
import { newest } from '../../settings/newest.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useNewMatch } from '../../ui/useNewMatch.ts';
import styles from './Graduation.module.css';

interface Props {
  readonly state: Conquest;
  readonly moral: string;
}

/** The guide's end, which leads on to a real match. */
export function Graduation({ state, moral }: Props): ReactNode {
  const api = useApi();
  const { creating, goTo } = useNewMatch();
  const [shown, setShown] = useState(true);
  const { blue, red } = state.sides;
  const play = (): void =>
    void goTo(
      api.createMatch({ ...newest('conquest'), options: { size: 11 }, listed: false, bots: ['squire'] }),
    );
  if (!shown)
    return (
      <button type="button" className="button main" onClick={() => setShown(true)}>
        Show the result
      </button>
    );
  return (
    <Dialog label="Result" className={styles.graduation} unasked onClose={() => setShown(false)}>
      <Laurels
        state={state}
        winner="blue"
        sombre={false}
        title="Victory"
        why={`You won by ${blue.glory} glory to ${red.glory}.`}
      />
      <p>{moral}</p>
      <p>You are ready for a rival who is awake. The Squire is the gentlest.</p>
      <div className="row">
        <Link href="/" className="button">
          Home
        </Link>
        <Link href="/rules?of=conquest" className="button">
          All the rules
        </Link>
        <button type="button" className="button main" disabled={creating} onClick={play}>
          Play the Squire
        </button>
      </div>
    </Dialog>
  );
}

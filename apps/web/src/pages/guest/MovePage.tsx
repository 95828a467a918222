import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { useApi } from '../../api/ApiProvider.tsx';
import { useGuest } from '../../api/queries.ts';
import { HOME } from '../../browser/addresses.ts';
import { DeadEnd } from '../../ui/DeadEnd.tsx';
import { Diorama, type Prop } from '../../ui/Diorama.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import styles from './GuestPage.module.css';

const JOURNEY: readonly Prop[] = [
  ['scenery/city-greeks-1-blue', 20, 64, 34],
  ['scenery/capital-greeks-3-blue', 74, 64, 46],
  ['pieces/unit-settler-blue', 46, 80, 36],
];

/** Where a secret link leads. A second link changes only the hash, which loads no new page. */
export function MovePage(): ReactNode {
  // What a chat app or a sentence has added to the link is no part of it.
  const secret = useLocationProperty(() => location.hash).match(/[\w-]+/)?.[0] ?? '';
  return <Move key={secret} secret={secret} />;
}

/** It asks first, so that neither a chat app's preview nor a stranger's link changes anything. */
function Move({ secret }: { secret: string }): ReactNode {
  const [spent, setSpent] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [moving, setMoving] = useState(false);
  const api = useApi();
  const name = useGuest().data?.name;
  const move = async (): Promise<void> => {
    setMoving(true);
    const answer = await api.move(secret);
    if (answer.ok) return location.replace(new URL('me', HOME));
    (answer.code === 'unknownLink' ? setSpent : setProblem)(answer.message);
    setMoving(false);
  };
  if (spent) return <DeadEnd title="That did not work">{spent}</DeadEnd>;
  return (
    <Scene place="home" dim>
      <TopBar />
      <main className="page narrow centred">
        <Diorama className={styles.journey} isle={92} props={JOURNEY} />
        <div className="panel glass stack">
          <h1>Play on this device too</h1>
          <p>
            This link brings your name, matches and record here. Whatever this browser has played
            {name && (
              <>
                {' '}
                as <bdi>{name}</bdi>
              </>
            )}{' '}
            joins them, unfinished matches too.
          </p>
          <p>Go on only if you made the link yourself: whoever made it can then play all your matches.</p>
          <p className="problem" role="alert">
            {problem}
          </p>
          <div className="row">
            <button type="button" className="button main" disabled={moving} onClick={move}>
              Bring them here
            </button>
            <Link href="/" className="button">
              No, thanks
            </Link>
          </div>
        </div>
      </main>
    </Scene>
  );
}

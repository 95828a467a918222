import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { HOME } from '../addresses.ts';
import { client } from '../connection.ts';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { TopBar } from '../frame/TopBar.tsx';
import { useAnswer } from '../frame/useAnswer.ts';
import { askRecord } from './RecordTables.tsx';
import { useGuest } from './useGuest.ts';

/** Where a secret link leads. It asks first, so that neither a chat app's preview nor a stranger's link changes anything. */
export function MovePage(): ReactNode {
  const [refusal, setRefusal] = useState<string>();
  const [moving, setMoving] = useState(false);
  const { name } = useGuest();
  const record = useAnswer(askRecord);
  const move = async (): Promise<void> => {
    setMoving(true);
    const answer = await client.move(location.hash.slice(1));
    if (answer.ok) location.replace(new URL('me', HOME));
    else setRefusal(answer.message);
  };
  if (refusal) return <DeadEnd title="That did not work">{refusal}</DeadEnd>;
  return (
    <>
      <TopBar />
      <main className="page narrow">
        <h1>Play on this device too</h1>
        <p>This link brings your name, matches and record here. Go on only if you made it yourself.</p>
        {record?.ok && record.tallies.length > 0 && (
          <p className="problem">
            This browser has played as {name}. It will leave that guest and their record behind.
          </p>
        )}
        <div className="row">
          <button type="button" className="button main" disabled={moving} onClick={move}>
            Bring them here
          </button>
          <Link href="/" className="button">
            No, thanks
          </Link>
        </div>
      </main>
    </>
  );
}

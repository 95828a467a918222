import type { Person, Suspect } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { usePerson, useSanctioned } from '../../api/moderationQueries.ts';
import { Field } from '../../ui/civil/FormDialog.tsx';
import { DeskList } from './DeskList.tsx';
import styles from './ModerationPage.module.css';
import { PersonActs } from './PersonActs.tsx';
import { PersonHead } from './PersonHead.tsx';

export function Players(): ReactNode {
  const [typed, setTyped] = useState('');
  const [handle, setHandle] = useState('');
  const find = (event: SubmitEvent): void => {
    event.preventDefault();
    setHandle(typed.trim());
  };
  return (
    <>
      <section className="stack">
        <h2>Find a player</h2>
        <form className={clsx('panel glass', styles.search)} onSubmit={find}>
          <Field label="Handle" hint="Guests have none." value={typed} onChange={setTyped} />
          <button type="submit" className="button">
            Find
          </button>
        </form>
        <div aria-live="polite">{handle && <Found handle={handle} />}</div>
      </section>
      <DeskList title="Silenced and banned" usePage={useSanctioned} empty="Nobody is.">
        {(person) => (
          <li key={person.entry}>
            <PersonCard person={person} whom={{ entry: person.entry }} />
          </li>
        )}
      </DeskList>
    </>
  );
}

function Found({ handle }: { handle: string }): ReactNode {
  const { data, error } = usePerson(handle);
  if (error) return <p className="panel glass problem">{error.message}</p>;
  return data && <PersonCard person={data} whom={{ handle }} />;
}

function PersonCard({ person, whom }: { person: Person; whom: Suspect }): ReactNode {
  return (
    <div className="panel glass stack">
      <PersonHead person={person} />
      <div className={styles.acts}>
        <PersonActs person={person} whom={whom} />
      </div>
    </div>
  );
}

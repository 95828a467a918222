import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useGuest } from '../../api/queries.ts';
import { TopBar } from '../../ui/TopBar.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { DeviceLink } from './DeviceLink.tsx';
import styles from './GuestPage.module.css';
import { NameForm } from './NameForm.tsx';
import { PastMatches } from './PastMatches.tsx';
import { RecordTables } from './RecordTables.tsx';

export function GuestPage(): ReactNode {
  const guest = useGuest();
  const name = guest.data?.name;
  return (
    <>
      <TopBar />
      <main className={clsx('page narrow', styles.guestPage)}>
        <h1>{name ?? 'You'}</h1>
        {guest.isError && <TryAgain what="Your name" failure={guest} />}
        {name && <NameForm name={name} />}
        <RecordTables />
        <PastMatches />
        <DeviceLink />
      </main>
    </>
  );
}

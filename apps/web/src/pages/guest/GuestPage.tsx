import type { ReactNode } from 'react';
import { useGuest } from '../../api/queries.ts';
import { TopBar } from '../../ui/TopBar.tsx';
import { DeviceLink } from './DeviceLink.tsx';
import { NameForm } from './NameForm.tsx';
import { PastMatches } from './PastMatches.tsx';
import { RecordTables } from './RecordTables.tsx';
import './guest.css';

export function GuestPage(): ReactNode {
  const { name } = useGuest();
  return (
    <>
      <TopBar />
      <main className="page narrow guest-page">
        <h1>{name ?? 'You'}</h1>
        {name && <NameForm name={name} />}
        <RecordTables />
        <PastMatches />
        <DeviceLink />
      </main>
    </>
  );
}

import type { Claimed } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useGuest } from '../../api/queries.ts';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { AccountPage } from './AccountPage.tsx';
import { ClaimForm } from './ClaimForm.tsx';
import { Gate } from './Gate.tsx';
import { RecoveryCode } from './RecoveryCode.tsx';
import { useBecome } from './useBecome.ts';
import { useWayBack } from './useWayBack.ts';

/** A guest is offered a handle here, and an account gets its own page. */
export function AccountRoute(): ReactNode {
  const { data: guest, isPending } = useGuest();
  const become = useBecome();
  const next = useWayBack();
  const [, navigate] = useLocation();
  const [claimed, setClaimed] = useState<Claimed>();
  const showCode = (answer: Claimed): void => {
    setClaimed(answer);
    become(answer);
  };
  const goOn = (): void => (next ? navigate(next, { replace: true }) : setClaimed(undefined));
  if (claimed)
    return (
      <Gate cast="claim" title="Keep your recovery code" banner={claimed.name}>
        <RecoveryCode handle={claimed.name} code={claimed.recoveryCode} onKept={goOn} />
      </Gate>
    );
  if (isPending)
    return (
      <Scene place="home" dim>
        <TopBar />
      </Scene>
    );
  return guest?.account ? (
    <AccountPage key={guest.name} handle={guest.name} />
  ) : (
    <ClaimForm onClaimed={showCode} />
  );
}

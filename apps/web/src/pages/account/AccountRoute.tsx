import type { Claimed } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useGuest } from '../../api/queries.ts';
import { gatePath } from '../../browser/addresses.ts';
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
  const [hadAccount, setHadAccount] = useState(false);
  if (guest?.account && !hadAccount) setHadAccount(true);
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
  if (guest?.account) return <AccountPage key={guest.name} handle={guest.name} />;
  // Whoever was signed out on this page wants their own handle back, not a new one.
  if (hadAccount) return <Redirect to={gatePath('sign-in', '/account')} replace />;
  return <ClaimForm onClaimed={showCode} />;
}

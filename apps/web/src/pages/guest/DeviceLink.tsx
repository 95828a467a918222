import type { DeviceLink as Link } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { linkTo } from '../../browser/addresses.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { notify } from '../../ui/notify.ts';
import { QrCode } from '../../ui/QrCode.tsx';

export function DeviceLink({ account }: { account: boolean | undefined }): ReactNode {
  const api = useApi();
  const [link, setLink] = useState<Link>();
  const make = async (): Promise<void> => {
    const answer = await api.linkDevice();
    if (answer.ok) setLink(answer);
    else notify(answer.message);
  };
  return (
    <section className="panel glass stack">
      <h2>Another device</h2>
      <p className="muted">
        {account
          ? 'A secret link signs another device in, with no password to type.'
          : 'Only this browser knows who you are. A secret link brings your name, matches and record to another.'}
      </p>
      {link && (
        <>
          <CopyField label="Secret link" value={linkTo(`/move#${link.secret}`)} />
          <QrCode text={linkTo(`/move#${link.secret}`)} label="QR code of the secret link" />
          <p>
            Whoever opens it can play as you, so send it to yourself only. It works once, within{' '}
            {link.minutes} minutes.
          </p>
        </>
      )}
      <button type="button" className="button" onClick={make}>
        {link ? 'Make a new link' : 'Make a secret link'}
      </button>
    </section>
  );
}

import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Icon } from '../../art/Icon.tsx';
import { linkTo } from '../../browser/addresses.ts';
import { download } from '../../browser/download.ts';
import { ArmedButton } from '../../ui/ArmedButton.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import styles from './RecoveryCode.module.css';

interface Props {
  readonly handle: string;
  readonly code: string;
  readonly onKept: () => void;
}

/** The one time that a code is shown. */
export function RecoveryCode({ handle, code, onKept }: Props): ReactNode {
  const [saved, setSaved] = useState(false);
  const lead = useRef<HTMLParagraphElement>(null);
  // It takes the place of the form that had the focus.
  useEffect(() => lead.current?.focus({ preventScroll: true }), []);
  const save = (): void => {
    const text = `Lairlands recovery code\n\nHandle: ${handle}\nCode: ${code}\n\nIf you lose your password, use it once at ${linkTo('/recover')}\n`;
    download(`lairlands-${handle}.txt`, new Blob([text], { type: 'text/plain' }));
    setSaved(true);
  };
  return (
    <div className={styles.recoveryCode}>
      <p ref={lead} tabIndex={-1}>
        If you lose your password, this code lets you back in. There is no email to fall back on, and{' '}
        <strong>it is shown only once</strong>.
      </p>
      <div className={styles.scroll}>
        <Icon name="key" />
        <CopyField quiet label="Recovery code" call="Copy" value={code} />
        <button type="button" className="button" onClick={save}>
          {saved ? 'Downloaded' : 'Download'}
        </button>
      </div>
      <ArmedButton asked className="button main" onClick={onKept}>
        I have kept it
      </ArmedButton>
    </div>
  );
}

import type { ReactNode } from 'react';
import { BARE, linkTo } from '../browser/addresses.ts';
import { CopyField } from './CopyField.tsx';
import styles from './StreamLinks.module.css';

/** The bare view of a match's or a channel's `path`, as a link and as HTML. */
export function StreamLinks({ path, open }: { path: string; open?: boolean }): ReactNode {
  const link = linkTo(BARE + path);
  const frame = `<iframe src="${link}" title="Lairlands" width="960" height="540" style="border:0;background:#0f0d1b"></iframe>`;
  return (
    <details className={styles.streamLinks} open={open}>
      <summary>Stream or embed it</summary>
      <div className="stack">
        <p className="muted">What spectators see, on a clear background and with no controls.</p>
        <CopyField label="Link to the bare view" value={link} call="Copy for a stream" quiet />
        <CopyField label="HTML that embeds it" value={frame} call="Copy for a web page" quiet />
      </div>
    </details>
  );
}

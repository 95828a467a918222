import type { FightRules, FoeKind } from '@lairlands/core/fight';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Figure } from '../../../art/Figure.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { FoeDetails } from '../../shared/dice/FoeDetails.tsx';
import styles from './MonsterEntry.module.css';

interface Props {
  readonly rules: FightRules;
  readonly kind: FoeKind;
  readonly met: boolean;
}

/** A monster that opens its page of the book, or the shadow of one that has not been met. */
export function MonsterEntry({ rules, kind, met }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const { title, hp, boss, trick } = rules.foes[kind];
  const figure = <Figure kind={kind} tint="monster" className={styles.specimen} />;
  if (!met)
    return (
      <div className={clsx(styles.monsterEntry, styles.shadow)}>
        {figure}
        <span className={styles.nameplate}>
          <b className="display" aria-hidden="true">
            ?
          </b>
          <small className="muted">{boss ? 'Boss, not met' : 'Not met'}</small>
        </span>
      </div>
    );
  return (
    <>
      <button
        type="button"
        className={styles.monsterEntry}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {figure}
        <span className={styles.nameplate}>
          <b className="display">{title}</b> <small className="muted">{boss ? 'Boss' : trick.title}</small>
        </span>
      </button>
      {open && (
        <Dialog label={title} onClose={() => setOpen(false)}>
          <Figure kind={kind} tint="monster" className={styles.likeness} />
          <header>
            <h2>{title}</h2>
            <p className="muted">
              {boss && 'Boss · '}
              {hp} HP at the usual depth
            </p>
          </header>
          <FoeDetails rules={rules} kind={kind} />
          <button type="button" className="button" onClick={() => setOpen(false)}>
            Close
          </button>
        </Dialog>
      )}
    </>
  );
}

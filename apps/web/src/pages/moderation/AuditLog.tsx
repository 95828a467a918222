import type { AuditEntry } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useAuditLog } from '../../api/moderationQueries.ts';
import { Icon, type IconName } from '../../art/Icon.tsx';
import { Quote } from '../../ui/civil/FormDialog.tsx';
import { termOf } from '../../ui/civil/words.ts';
import { TIME_FORMAT } from '../../ui/dates.ts';
import { DeskList } from './DeskList.tsx';
import styles from './ModerationPage.module.css';

const DEEDS: Readonly<Record<AuditEntry['act'], readonly [icon: IconName, words: string]>> = {
  dismiss: ['flag', 'closed a report about'],
  removeLine: ['cleave', 'removed a line by'],
  rename: ['chronicle', 'renamed'],
  silence: ['chat', 'silenced'],
  ban: ['lock', 'banned'],
  unsilence: ['undo', 'lifted the silence of'],
  unban: ['undo', 'lifted the ban of'],
  retitle: ['chronicle', 'retitled a tournament by'],
  hide: ['eye', 'hid a tournament by'],
  addModerator: ['guard', 'made a moderator of'],
  removeModerator: ['guard', 'took the moderator’s role from'],
  resetPassword: ['lock', 'reset the password of'],
};

export function AuditLog(): ReactNode {
  return (
    <DeskList title="Audit log" usePage={useAuditLog} empty="Nothing has been done yet.">
      {({ entry, at, by, act, whom, reason, was, until, network }) => (
        <li key={entry} className={clsx('panel glass', styles.entry)}>
          <Icon name={DEEDS[act][0]} />
          <div className="stack">
            <p>
              <b>{by === undefined ? 'The operator' : <bdi translate="no">{by}</bdi>}</b> {DEEDS[act][1]}{' '}
              <b>
                <bdi translate="no">{whom.name}</bdi>
              </b>
              {(act === 'silence' || act === 'ban') && ` ${termOf({ until })}`}
              {network && ', and kept new guests from their network'}.
            </p>
            <Quote>{was}</Quote>
            <small className="muted">
              {TIME_FORMAT.format(at)}
              {reason && ' · '}
              <bdi>{reason}</bdi>
            </small>
          </div>
        </li>
      )}
    </DeskList>
  );
}

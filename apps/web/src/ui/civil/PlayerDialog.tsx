import type { Whom } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { BLOCKED_KEY } from '../../api/moderationQueries.ts';
import { useGuest } from '../../api/queries.ts';
import { Icon } from '../../art/Icon.tsx';
import { Dialog } from '../Dialog.tsx';
import { useChange } from '../useChange.ts';
import { ACTS, ActDialog, type Draft } from './ActDialog.tsx';
import styles from './civil.module.css';
import { Quote } from './FormDialog.tsx';
import { ReportDialog } from './ReportDialog.tsx';

interface Props {
  readonly name: string;
  readonly whom: Whom;
  /** The chat line that it was opened from. */
  readonly quote?: string;
  readonly onClose: () => void;
}

/** What can be done about another player. Each choice takes its place. */
export function PlayerDialog({ name, whom, quote, onClose }: Props): ReactNode {
  const { moderation } = useApi();
  const change = useChange(BLOCKED_KEY);
  const isModerator = useGuest().data?.moderator;
  const [next, setNext] = useState<Draft | 'report'>();
  const drafts: Draft[] = [
    ...('line' in whom ? [{ type: 'removeLine', ...whom } as const] : []),
    ...(['rename', 'silence', 'ban'] as const).map((type) => ({ type, whom })),
  ];
  const block = (): void => {
    onClose();
    void change(() => moderation.block(whom), `${name} is blocked. You can undo that on your own page.`);
  };

  if (next === 'report')
    return (
      <ReportDialog
        title={quote ? 'Report this line' : 'Report this player'}
        whom={whom}
        quote={quote ?? name}
        onClose={onClose}
      />
    );
  if (next)
    return (
      <ActDialog draft={next} quote={next.type === 'removeLine' ? (quote ?? name) : name} onClose={onClose} />
    );
  return (
    <Dialog label={name} onClose={onClose}>
      <h2>
        <bdi translate="no">{name}</bdi>
      </h2>
      <div className={styles.civilForm}>
        <Quote>{quote}</Quote>
        <button type="button" className="button" onClick={() => setNext('report')}>
          <Icon name="flag" />
          <span>
            Report <small className="muted">Ask a moderator to look.</small>
          </span>
        </button>
        <button type="button" className="button" onClick={block}>
          <Icon name="guard" />
          <span>
            Block <small className="muted">You get none of their lines, and no new match with them.</small>
          </span>
        </button>
        {isModerator && (
          <fieldset>
            <legend className="label">As a moderator</legend>
            <div className="cards">
              {drafts.map((draft) => (
                <button key={draft.type} type="button" className="button" onClick={() => setNext(draft)}>
                  {ACTS[draft.type].label}
                </button>
              ))}
            </div>
          </fieldset>
        )}
      </div>
      <button type="button" className="button" onClick={onClose}>
        Close
      </button>
    </Dialog>
  );
}

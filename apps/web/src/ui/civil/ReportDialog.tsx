import { REPORT_REASONS, type ReportReason, type Whom } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { Choice } from '../Choice.tsx';
import { notify } from '../notify.ts';
import { Field, FormDialog, Quote } from './FormDialog.tsx';
import { REASONS } from './words.ts';

interface Props {
  readonly title: string;
  readonly whom: Whom;
  readonly quote?: string;
  readonly onClose: () => void;
}

export function ReportDialog({ title, whom, quote, onClose }: Props): ReactNode {
  const { moderation } = useApi();
  const [reason, setReason] = useState<ReportReason>('line' in whom ? 'abuse' : 'name');
  const [note, setNote] = useState('');
  return (
    <FormDialog
      title={title}
      verb="Send report"
      send={() => moderation.report({ whom, reason, note })}
      onDone={() => notify('Thank you. The moderators have your report.')}
      onClose={onClose}
    >
      <Quote>{quote}</Quote>
      <Choice legend="What is wrong?" options={REPORT_REASONS} value={reason} onChange={setReason}>
        {(each) => (
          <>
            <Portrait kind={REASONS[each].monster} tint="monster" />
            {REASONS[each].label}
          </>
        )}
      </Choice>
      <Field label="A note" hint="if you like" value={note} onChange={setNote} />
      <small className="muted">
        Only moderators read this{'match' in whom && ', with the chat around it'}. The player is not told.
      </small>
    </FormDialog>
  );
}

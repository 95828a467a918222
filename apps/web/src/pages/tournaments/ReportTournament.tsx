import type { TournamentRow } from '@lairlands/protocol';
import { type ReactNode, useState } from 'react';
import { useGuest } from '../../api/queries.ts';
import { ActButton } from '../../ui/civil/ActButton.tsx';
import { ReportDialog } from '../../ui/civil/ReportDialog.tsx';

export function ReportTournament({ view: { tournament, title } }: { view: TournamentRow }): ReactNode {
  const [open, setOpen] = useState(false);
  if (useGuest().data?.moderator)
    return (['retitle', 'hide'] as const).map((type) => (
      <ActButton key={type} draft={{ type, tournament }} quote={title} />
    ));
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Report
      </button>
      {open && (
        <ReportDialog
          title="Report this tournament"
          whom={{ tournament }}
          quote={title}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

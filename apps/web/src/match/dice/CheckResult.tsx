import { useQuery, useQueryClient } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useId } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { serverRecords } from '../../api/matchRecords.ts';
import { orThrow, refusalCodeOf } from '../../api/reply.ts';
import { TryAgain } from '../../ui/TryAgain.tsx';
import { useSession } from '../session/useSession.ts';
import styles from './CheckResult.module.css';
import { checkMatch } from './checkMatch.ts';
import { UNPLAYABLE, verdictOf } from './verdictOf.ts';

export function CheckResult(): ReactNode {
  const session = useSession();
  const onServer = serverRecords(useApi(), useQueryClient(), session.table.state.match);
  // A forged file shares its code with the real match, so no answer is shared by code.
  const checked = useQuery({
    queryKey: ['diceCheck', useId()],
    queryFn: () => orThrow(checkMatch(session, onServer)),
  });
  if (checked.isFetching)
    return (
      <p role="status" className="waiting">
        Playing the match again
      </p>
    );
  if (checked.isError && refusalCodeOf(checked.error) !== 'unanswerable')
    return <TryAgain what="The check" failure={checked} />;
  const { tone, title, text, limits } = checked.isSuccess ? verdictOf(checked.data) : UNPLAYABLE;
  return (
    <div role="status" className={clsx(styles.diceVerdict, 'panel stack')} data-tone={tone}>
      <h3>{title}</h3>
      <p>{text}</p>
      {limits.length > 0 && <small className="muted">{limits.join(' ')}</small>}
      {checked.data?.source === 'unasked' && (
        <button type="button" className="button" onClick={() => checked.refetch()}>
          Ask the server again
        </button>
      )}
    </div>
  );
}

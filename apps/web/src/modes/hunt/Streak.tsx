import type { Mode } from '@lairlands/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../../api/reply.ts';
import { askRecord } from '../../pages/guest/RecordTables.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';

export function Streak({ mode }: { mode: Mode }): ReactNode {
  const record = useAnswer(askRecord);
  if (!record?.ok) return record && <TryAgain what="Your streak" failure={record} />;
  const wins = record.streaks[mode]?.current ?? 0;
  return wins > 1 && <Link href="/me">Your streak: {wins} wins.</Link>;
}

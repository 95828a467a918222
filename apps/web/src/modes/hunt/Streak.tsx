import type { Mode } from '@lairlands/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRecord } from '../../api/queries.ts';
import { TryAgain } from '../../ui/TryAgain.tsx';

export function Streak({ mode }: { mode: Mode }): ReactNode {
  const record = useRecord();
  if (record.isError) return <TryAgain what="Your streak" failure={record} />;
  const wins = record.data?.streaks[mode]?.current ?? 0;
  return wins > 1 && <Link href="/me">Your streak: {wins} wins.</Link>;
}

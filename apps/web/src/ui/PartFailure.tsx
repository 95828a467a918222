import { fail } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { CODE_MISSING } from '../browser/loadCode.ts';
import { reloadIfReachable } from '../browser/reload.ts';
import { notify } from './notify.ts';
import { TryAgain } from './TryAgain.tsx';

/** A browser remembers an import that failed, and an update renames the files, so only a new page can try again. */
export async function retry(): Promise<void> {
  if (!(await reloadIfReachable())) notify(fail('unreachable').message);
}

/** Stands in for a part of a page whose code did not arrive. */
export function PartFailure(): ReactNode {
  return <TryAgain what="This" failure={{ error: CODE_MISSING, refetch: retry }} />;
}

import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useApi } from '../api/ApiProvider.tsx';
import { GUEST_KEY, useGuest } from '../api/queries.ts';
import { lazyComponent } from '../ui/lazyComponent.tsx';
import { useSignedOutNotice } from './useSignedOutNotice.ts';

const ConductNotice = lazyComponent(async () => (await import('./ConductNotice.tsx')).ConductNotice);

/** Keeps the greeting up with what moderators do, and tells the guest what was done to them. */
export function Conduct(): ReactNode {
  const { moderation } = useApi();
  const queries = useQueryClient();
  const guest = useGuest().data;
  useSignedOutNotice();
  useEffect(
    () => moderation.onConduct(() => void queries.invalidateQueries({ queryKey: GUEST_KEY })),
    [moderation, queries],
  );
  return (guest?.banned || guest?.silenced || guest?.renamed) && <ConductNotice guest={guest} />;
}

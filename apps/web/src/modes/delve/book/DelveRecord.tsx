import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useDelveRecord } from '../../../api/queries.ts';
import { Icon } from '../../../art/Icon.tsx';
import { TryAgain } from '../../../ui/TryAgain.tsx';
import { Bests } from './Bests.tsx';

/** The Delve's part of a guest's record. */
export function DelveRecord(): ReactNode {
  const query = useDelveRecord();
  if (!query.isSuccess) return query.isError && <TryAgain what="Your bests" failure={query} />;
  return (
    <>
      <Bests bests={query.data.bests} />
      <Link href="/book" className="button">
        <Icon name="book" /> Open your book
      </Link>
    </>
  );
}

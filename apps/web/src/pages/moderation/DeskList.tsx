import type { Page } from '@lairlands/protocol';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Pager } from '../../ui/Pager.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';

interface Props<Row> {
  readonly title: string;
  readonly usePage: (page: number) => UseQueryResult<Page<Row>>;
  /** What stands in for no rows. */
  readonly empty: string;
  readonly children: (row: Row) => ReactNode;
}

export function DeskList<Row>({ title, usePage, empty, children }: Props<Row>): ReactNode {
  const [page, setPage] = useState(0);
  const query = usePage(page);
  const { data } = query;
  return (
    <section className="stack">
      <h2>{title}</h2>
      {query.isError && <TryAgain what="This list" failure={query} />}
      {data?.rows.length === 0 && <p className="panel glass muted">{empty}</p>}
      <ul className="stack">{data?.rows.map(children)}</ul>
      {data && <Pager of={title.toLowerCase()} at={data} onTurn={setPage} />}
    </section>
  );
}

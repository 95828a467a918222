import { LIMITS, type Page } from '@lairlands/protocol';
import type { SelectQueryBuilder } from 'kysely';

export async function countOf<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
): Promise<number> {
  const { total } = await query
    .clearSelect()
    .clearOrderBy()
    .select(({ fn }) => fn.countAll().as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  return total;
}

function placeOf(wanted: number, total: number): Omit<Page<never>, 'rows'> {
  const pages = Math.max(1, Math.ceil(total / LIMITS.pageRows));
  return { page: Math.min(wanted, pages - 1), pages };
}

/** For a list that the store cannot put in order. */
export function pageOfList<Row>(all: readonly Row[], wanted: number): Page<Row> {
  const { page, pages } = placeOf(wanted, all.length);
  return { rows: all.slice(page * LIMITS.pageRows, (page + 1) * LIMITS.pageRows), page, pages };
}

/** The rows are counted unless `known` says how many there are. */
export async function pageOf<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  wanted: number,
  known?: number,
): Promise<Page<Row>> {
  const total = known ?? (await countOf(query));
  const { page, pages } = placeOf(wanted, total);
  const rows =
    total === 0
      ? []
      : await query
          .limit(LIMITS.pageRows)
          .offset(page * LIMITS.pageRows)
          .execute();
  return { rows: rows as Row[], page, pages };
}

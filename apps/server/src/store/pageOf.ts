import { LIMITS, type Page } from '@lairlands/protocol';
import type { SelectQueryBuilder } from 'kysely';

export async function pageOf<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
  wanted: number,
): Promise<Page<Row>> {
  const counted = await query
    .clearSelect()
    .clearOrderBy()
    .select(({ fn }) => fn.countAll().as('total'))
    .$castTo<{ total: number }>()
    .executeTakeFirstOrThrow();
  const pages = Math.max(1, Math.ceil(counted.total / LIMITS.pageRows));
  const page = Math.min(wanted, pages - 1);
  const rows =
    counted.total === 0
      ? []
      : await query
          .limit(LIMITS.pageRows)
          .offset(page * LIMITS.pageRows)
          .execute();
  return { rows: rows as Row[], page, pages };
}

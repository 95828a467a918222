import type { CreateTableBuilder, Kysely } from 'kysely';

type ColumnType = 'text' | 'integer' | 'bigint' | 'double precision' | 'bytea';

/** A type that ends in `?` allows null. */
type Columns = Record<string, ColumnType | `${ColumnType}?`>;

export async function createTable(
  db: Kysely<unknown>,
  name: string,
  key: string[],
  columns: Columns,
  ...indexes: string[][]
): Promise<void> {
  let table: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const [column, type] of Object.entries(columns)) {
    table = table.addColumn(column, type.replace('?', '') as ColumnType, (each) =>
      type.endsWith('?') ? each : each.notNull(),
    );
  }
  await table.addPrimaryKeyConstraint(`${name}_key`, key).execute();
  for (const index of indexes)
    await db.schema
      .createIndex(`${name}_by_${index.join('_')}`)
      .on(name)
      .columns(index)
      .execute();
}

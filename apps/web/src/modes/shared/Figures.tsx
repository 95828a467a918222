import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Figures.module.css';

/** A table whose columns are the keys of its rows. */
export function Figures({ rows }: { rows: readonly Record<string, string | number>[] }): ReactNode {
  const columns = Object.keys(rows[0] ?? {});
  return (
    <div className={clsx(styles.figures, 'panel')}>
      <table>
        <thead>
          <tr className="label">
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={Object.values(row)[0]}>
              {columns.map((column) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

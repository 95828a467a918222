import { capitalised } from '@lairlands/core';
import type { GlorySource, Side } from '@lairlands/core/conquest';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon, type IconName } from '../../../art/Icon.tsx';
import { nameOf, type Reading, sidesFor } from '../court/reader.ts';
import styles from './Sources.module.css';
import { type Source, sourcesOf } from './sourcesOf.ts';

const ICONS: Record<GlorySource, IconName> = {
  shrines: 'shrine',
  kills: 'swords',
  monsters: 'ogre',
  dragon: 'dragon',
  trials: 'flag',
};

/** Each side's glory by source, as bars back to back. While the match goes on, it adds what each is worth. */
export function Sources({ state, reader }: Reading): ReactNode {
  const sources = sourcesOf(state);
  const most = Math.max(1, ...sources.flatMap(({ earned }) => Object.values(earned)));
  const [left, right] = sidesFor(reader);
  const head = (side: Side): ReactNode => (
    <th scope="col" className={side}>
      {nameOf(side, reader)} <b className="display">{state.sides[side].glory}</b>
    </th>
  );
  const cell = ({ earned, coming }: Source, side: Side): ReactNode => (
    <td className={side}>
      <span className={styles.bar}>
        <i style={{ flexGrow: earned[side] / most }} /> <b>{earned[side]}</b>
      </span>
      {!state.outcome && <small className="muted">{coming(side)}</small>}
    </td>
  );
  return (
    <table className={styles.sources} aria-label="Glory by source">
      <thead>
        <tr>
          {head(left)}
          <th scope="col" className={clsx('label', styles.source)}>
            Glory from
          </th>
          {head(right)}
        </tr>
      </thead>
      <tbody>
        {sources.map((row) => (
          <tr key={row.source}>
            {cell(row, left)}
            <th scope="row" className={styles.source}>
              <Icon name={ICONS[row.source]} /> {capitalised(row.source)}{' '}
              {!state.outcome && <small className="muted">{row.worth}</small>}
            </th>
            {cell(row, right)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

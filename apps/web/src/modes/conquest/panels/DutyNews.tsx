import { unitTitle } from '@lairlands/core/conquest/chronicle';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '../../../art/Icon.tsx';
import { STOPS } from '../dutyWords.ts';
import { focusTile } from '../map/TileGrid.tsx';
import type { Command } from '../useCommand.ts';
import styles from './DutyNews.module.css';

/** The units whose duty has ended, and why, until each has another order. A press selects one. */
export function DutyNews({ command }: { command: Command }): ReactNode {
  const { state, duties, myTurn } = command;
  const news = Object.entries(myTurn ? duties : {}).flatMap(([id, duty]) => {
    const unit = state.units[id];
    return duty.type === 'ended' && unit && unit.orders !== 'done' ? [{ unit, why: duty.why }] : [];
  });
  return (
    <div className={clsx(styles.dutyNews, news.length > 0 && 'panel glass')} aria-live="polite">
      {news.map(({ unit, why }) => (
        <button
          key={unit.id}
          type="button"
          onClick={() => {
            command.select({ unit: unit.id });
            focusTile(unit.at);
          }}
        >
          <Icon name={why === 'arrived' ? 'flag' : why === 'danger' ? 'threats' : 'pause'} />
          <span>
            {unitTitle(state, unit)} at {unit.at} {STOPS[why]}.
          </span>
        </button>
      ))}
    </div>
  );
}

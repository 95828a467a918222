import { delveRulesOf, heroOf, type Run } from '@lairlands/core/delve';
import { describeRelic, loadoutOf } from '@lairlands/core/fight';
import type { ReactNode } from 'react';
import { ActionFace } from '../../shared/dice/ActionFace.tsx';
import { RelicIcon } from '../../shared/fight/RelicIcon.tsx';
import rows from '../rooms/Faces.module.css';
import styles from './Kit.module.css';

/** All of the hero's actions and relics, with what each does. */
export function Kit({ run }: { run: Run }): ReactNode {
  const { fight } = delveRulesOf(run);
  const hero = heroOf(run);
  return (
    <div className={styles.kit}>
      <ul aria-label="Actions">
        {loadoutOf(fight, hero).actions.map((action) => (
          <li key={action.id} className={styles.kitAction}>
            <ActionFace rules={fight} action={action} hero={hero.kind} className={rows.row} />
          </li>
        ))}
      </ul>
      {hero.kit.relics.length > 0 && (
        <ul aria-label="Relics">
          {hero.kit.relics.map((relic) => (
            <li key={relic} className={styles.kitRelic}>
              <RelicIcon relic={relic} />
              <p>
                <b className="display">{fight.relics[relic].title}</b> {describeRelic(fight, relic)}
              </p>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

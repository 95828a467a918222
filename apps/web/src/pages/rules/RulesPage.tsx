import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Backdrop } from '../../art/Backdrop.tsx';
import { MODE_TABLE } from '../../modes/modeTable.ts';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import styles from './RulesPage.module.css';

/** Every number on this page is read from the engine. */
export function RulesPage(): ReactNode {
  const first = useSearchParams()[0].get('of');
  const modes = Object.entries(MODE_TABLE).sort(
    ([one], [other]) => Number(other === first) - Number(one === first),
  );
  return (
    <Scene place="skeleton" dim>
      <TopBar />
      <main className={clsx('page', styles.rules)}>
        <header>
          <h1>The rules</h1>
        </header>
        {modes.map(([mode, { Rules, place }]) => (
          <div key={mode} className={clsx(styles.chapter, 'panel glass')}>
            <div className={styles.plate}>
              <Backdrop kind={place} />
            </div>
            <Rules />
          </div>
        ))}
      </main>
    </Scene>
  );
}

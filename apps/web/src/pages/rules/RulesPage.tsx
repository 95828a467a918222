import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { MODE_TABLE } from '../../modes/modeTable.ts';
import { TopBar } from '../../ui/TopBar.tsx';
import styles from './RulesPage.module.css';

/** Every number on this page is read from the engine. */
export function RulesPage(): ReactNode {
  const first = useSearchParams()[0].get('of');
  const modes = Object.entries(MODE_TABLE).sort(
    ([one], [other]) => Number(other === first) - Number(one === first),
  );
  return (
    <>
      <TopBar />
      <main className={clsx('page', styles.rules)}>
        <h1>The rules</h1>
        {modes.map(([mode, { Rules }]) => (
          <Rules key={mode} />
        ))}
      </main>
    </>
  );
}

import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { TopBar } from '../frame/TopBar.tsx';
import { ConquestRules } from './ConquestRules.tsx';
import { HuntRules } from './HuntRules.tsx';
import './rules.css';

import { DuelRules } from './DuelRules.tsx';

const RULES = { hunt: HuntRules, duel: DuelRules, conquest: ConquestRules };

/** Every number on this page is read from the engine. */
export function RulesPage(): ReactNode {
  const first = useSearchParams()[0].get('of');
  const modes = Object.entries(RULES).sort(
    ([one], [other]) => Number(other === first) - Number(one === first),
  );
  return (
    <>
      <TopBar />
      <main className="page rules">
        <h1>The rules</h1>
        {modes.map(([mode, Rules]) => (
          <Rules key={mode} />
        ))}
      </main>
    </>
  );
}

import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { ConquestRules } from '../../modes/conquest/ConquestRules.tsx';
import { HuntRules } from '../../modes/hunt/HuntRules.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import './rules.css';

import { DuelRules } from '../../modes/duel/DuelRules.tsx';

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

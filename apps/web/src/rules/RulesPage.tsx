import type { ReactNode } from 'react';
import { TopBar } from '../frame/TopBar.tsx';
import { ConquestRules } from './ConquestRules.tsx';
import { HuntRules } from './HuntRules.tsx';
import './rules.css';

/** Every number on this page is read from the engine. */
export function RulesPage(): ReactNode {
  return (
    <>
      <TopBar />
      <main className="page rules">
        <h1>The rules</h1>
        <HuntRules />
        <ConquestRules />
      </main>
    </>
  );
}

import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { TopBar } from '../frame/TopBar.tsx';
import { ConquestRules } from './ConquestRules.tsx';
import { HuntRules } from './HuntRules.tsx';
import './rules.css';

/** Every number on this page is read from the engine. */
export function RulesPage(): ReactNode {
  const conquestFirst = useSearchParams()[0].get('of') === 'conquest';
  return (
    <>
      <TopBar />
      <main className="page rules">
        <h1>The rules</h1>
        {conquestFirst && <ConquestRules />}
        <HuntRules />
        {!conquestFirst && <ConquestRules />}
      </main>
    </>
  );
}

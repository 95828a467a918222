import type { ReactNode } from 'react';
import { Link } from 'wouter';
import './frame.css';

export function TopBar({ children, tools }: { children?: ReactNode; tools?: ReactNode }): ReactNode {
  return (
    <header className="top-bar">
      <Link href="/" className="brand display">
        Lairlands
      </Link>
      <div className="top-bar-status">{children}</div>
      <nav aria-label="Site">
        {tools}
        <Link href="/rules">Rules</Link>
      </nav>
    </header>
  );
}

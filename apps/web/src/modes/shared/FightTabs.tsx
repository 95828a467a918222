import { capitalised } from '@lairlands/core';
import type { DailyDelve } from '@lairlands/protocol';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link, useRoute } from 'wouter';
import { useDaily } from '../../api/queries.ts';
import { Portrait } from '../../art/Portrait.tsx';
import type { Tint } from '../../art/Tint.ts';
import styles from './FightTabs.module.css';

interface TabProps {
  readonly href: string;
  readonly face: string;
  readonly tint: Tint;
  readonly label: string;
  readonly children: string;
}

function Tab({ href, face, tint, label, children }: TabProps): ReactNode {
  const [here] = useRoute(href);
  return (
    <Link href={href} className={clsx(styles.fightTab, 'panel')} aria-current={here ? 'page' : undefined}>
      <Portrait kind={face} tint={tint} />
      <span>
        <b className="display">{label}</b> <small className="muted">{children}</small>
      </span>
    </Link>
  );
}

function dailyHint({ hero, run }: DailyDelve): string {
  if (!run) return `${capitalised(hero)} today`;
  if (!run.finished) return 'Under way';
  return run.rank ? `Rank ${run.rank}` : 'Played';
}

/** The pages behind "Fight a monster". */
export function FightTabs(): ReactNode {
  const daily = useDaily().data;
  return (
    <nav className={styles.fightTabs} aria-label="Ways to fight">
      <Tab href="/delve" face="dragon" tint="monster" label="Delve">
        Whole run
      </Tab>
      <Tab href="/daily" face={daily?.hero ?? 'hourglass'} tint="blue" label="Daily">
        {daily ? dailyHint(daily) : 'One a day'}
      </Tab>
      <Tab href="/hunt" face="ogre" tint="monster" label="Hunt">
        Quick fight
      </Tab>
      <Tab href="/book" face="book" tint="monster" label="Book">
        Your finds
      </Tab>
    </nav>
  );
}

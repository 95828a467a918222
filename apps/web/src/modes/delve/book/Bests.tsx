import { capitalised, gameOf, keysOf } from '@lairlands/core';
import type { PersonalBest } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../../art/Icon.tsx';
import { Portrait } from '../../../art/Portrait.tsx';
import { matchPath } from '../../../browser/addresses.ts';
import { newest } from '../../../settings/newest.ts';
import { reachText } from '../reachText.ts';
import styles from './Bests.module.css';

const { fight, depths } = gameOf(newest('delve')).rules;
const HEROES = keysOf(fight.heroes);

/** The best score by depth and hero. Each leads to its run. */
export function Bests({ bests }: { bests: readonly PersonalBest[] }): ReactNode {
  return (
    <table className={styles.bests}>
      <thead>
        <tr>
          <th scope="col">Best</th>
          {HEROES.map((hero) => (
            <th key={hero} scope="col" title={capitalised(hero)}>
              <Portrait kind={hero} tint="blue" />
              <span className="unseen">{capitalised(hero)}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {depths.map(({ title }, index) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            {HEROES.map((hero) => {
              const best = bests.find((each) => each.hero === hero && each.depth === index + 1);
              return <td key={hero}>{best ? <Best best={best} /> : '–'}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Best({ best }: { best: PersonalBest }): ReactNode {
  return (
    <Link href={matchPath(best.match, 0)} data-won={best.won || undefined}>
      <b>{best.score}</b>{' '}
      <small>
        {best.won && <Icon name="glory" />} {reachText(best)}
      </small>
    </Link>
  );
}

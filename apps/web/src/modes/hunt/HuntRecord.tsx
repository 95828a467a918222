import { capitalised } from '@lairlands/core';
import { HERO_KINDS, MONSTER_KINDS } from '@lairlands/core/battle';
import type { Tally } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { Portrait } from '../../art/Portrait.tsx';
import type { Tint } from '../../art/Tint.ts';
import { countVerdicts } from '../shared/countVerdicts.ts';
import styles from './HuntRecord.module.css';

function Face({ kind, tint }: { kind: string; tint: Tint }): ReactNode {
  return (
    <span title={capitalised(kind)}>
      <Portrait kind={kind} tint={tint} />
      <span className="unseen">{capitalised(kind)}</span>
    </span>
  );
}

/** Wins by hero and monster. */
export function HuntRecord({ tallies }: { tallies: readonly Tally[] }): ReactNode {
  const cell = (hero: string, foe: string): string => {
    const found = tallies.filter((tally) => tally.hero === hero && tally.foe === foe);
    return found.length > 0
      ? `${countVerdicts(found, 'won')} of ${countVerdicts(found, 'won', 'lost', 'drawn', 'fled')}`
      : '–';
  };
  return (
    <table className={styles.record}>
      <thead>
        <tr>
          <th scope="col">Wins</th>
          {MONSTER_KINDS.map((foe) => (
            <th key={foe} scope="col">
              <Face kind={foe} tint="monster" />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {HERO_KINDS.map((hero) => (
          <tr key={hero}>
            <th scope="row">
              <Face kind={hero} tint="blue" />
            </th>
            {MONSTER_KINDS.map((foe) => (
              <td key={foe}>{cell(hero, foe)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

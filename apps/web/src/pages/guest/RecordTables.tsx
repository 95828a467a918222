import { capitalised, GAMES, type Mode, type Verdict } from '@lairlands/core';
import { HERO_KINDS, MONSTER_KINDS } from '@lairlands/core/battle';
import type { Answer, GuestRecord, Tally } from '@lairlands/protocol';
import type { ReactNode } from 'react';
import { client } from '../../api/connection.ts';
import { useAnswer } from '../../api/reply.ts';
import { Stats } from '../../ui/Stats.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';

export const askRecord = (): Promise<Answer<GuestRecord>> => client.record();

function sum(tallies: readonly Tally[], ...verdicts: Verdict[]): number {
  return tallies
    .flatMap((tally) => verdicts.map((verdict) => tally[verdict]))
    .reduce((total, count) => total + count, 0);
}

export function RecordTables(): ReactNode {
  const record = useAnswer(askRecord);
  if (!record?.ok) return record && <TryAgain what="Your record" failure={record} />;
  return (Object.keys(GAMES) as Mode[]).map((mode) => {
    const tallies = record.tallies.filter((tally) => tally.mode === mode);
    const streak = record.streaks[mode];
    if (!streak) return null;
    const other: Verdict = mode === 'hunt' ? 'fled' : 'drawn';
    return (
      <section key={mode} className="panel stack">
        <h2>{capitalised(mode)}</h2>
        <Stats
          of={{
            Won: sum(tallies, 'won'),
            Lost: sum(tallies, 'lost'),
            [capitalised(other)]: sum(tallies, other),
            Streak: streak.current,
            'Best streak': streak.best,
          }}
        />
        {mode === 'hunt' && <HuntTable tallies={tallies} />}
      </section>
    );
  });
}

function HuntTable({ tallies }: { tallies: readonly Tally[] }): ReactNode {
  const cell = (hero: string, foe: string): string => {
    const found = tallies.filter((tally) => tally.hero === hero && tally.foe === foe);
    return found.length > 0 ? `${sum(found, 'won')} of ${sum(found, 'won', 'lost', 'drawn', 'fled')}` : '–';
  };
  return (
    <table className="record">
      <thead>
        <tr>
          <th scope="col">Wins</th>
          {MONSTER_KINDS.map((foe) => (
            <th key={foe} scope="col">
              {capitalised(foe)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {HERO_KINDS.map((hero) => (
          <tr key={hero}>
            <th scope="row">{capitalised(hero)}</th>
            {MONSTER_KINDS.map((foe) => (
              <td key={foe}>{cell(hero, foe)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

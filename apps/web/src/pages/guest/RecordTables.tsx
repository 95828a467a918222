import { capitalised, keysOf } from '@lairlands/core';
import type { ReactNode } from 'react';
import { useRecord } from '../../api/queries.ts';
import { MODE_TABLE } from '../../modes/modeTable.ts';
import { countVerdicts } from '../../modes/shared/countVerdicts.ts';
import { Stats } from '../../ui/Stats.tsx';
import { TryAgain } from '../../ui/TryAgain.tsx';

export function RecordTables(): ReactNode {
  const record = useRecord();
  if (!record.isSuccess) return record.isError && <TryAgain what="Your record" failure={record} />;
  return keysOf(MODE_TABLE).map((mode) => {
    const tallies = record.data.tallies.filter((tally) => tally.mode === mode);
    const streak = record.data.streaks[mode];
    if (!streak) return null;
    const { thirdVerdict, RecordDetail } = MODE_TABLE[mode];
    return (
      <section key={mode} className="panel glass stack">
        <h2>{capitalised(mode)}</h2>
        <Stats
          of={{
            Won: countVerdicts(tallies, 'won'),
            Lost: countVerdicts(tallies, 'lost'),
            [capitalised(thirdVerdict)]: countVerdicts(tallies, thirdVerdict),
            Streak: streak.current,
            'Best streak': streak.best,
          }}
        />
        {RecordDetail && <RecordDetail tallies={tallies} />}
      </section>
    );
  });
}

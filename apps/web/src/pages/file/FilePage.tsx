import type { MatchFile } from '@lairlands/core/replay';
import { FILE_FAULTS } from '@lairlands/protocol';
import { clsx } from 'clsx';
import { type ReactNode, useCallback, useState } from 'react';
import { localRecords } from '../../api/matchRecords.ts';
import { Figure } from '../../art/Figure.tsx';
import { MatchScreen } from '../../match/MatchScreen.tsx';
import type { MatchTable } from '../../match/session/MatchTable.ts';
import { useOpenSession } from '../../match/session/useOpenSession.ts';
import { SessionContext } from '../../match/session/useSession.ts';
import { openSession } from '../../modes/openSession.ts';
import { CrashGuard } from '../../ui/CrashGuard.tsx';
import { PageFailure } from '../../ui/LoadFailure.tsx';
import { Scene } from '../../ui/Scene.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { runInWorker } from '../../worker/runInWorker.ts';
import styles from './FilePage.module.css';
import { fileTable } from './fileTable.ts';

const UNREADABLE = 'That file could not be read.';
const UNSHOWABLE = `${FILE_FAULTS.damaged} It has something that this game cannot show.`;

async function read(chosen: File): Promise<{ file: MatchFile; table: MatchTable } | string> {
  const reply = await runInWorker('readChosenFile', chosen);
  if (!reply.ok) return reply.code === 'unreachable' ? reply.message : UNREADABLE;
  const answer = reply.result;
  if (!answer.ok) return answer.message;
  const table = fileTable(answer.file);
  return table
    ? { file: answer.file, table }
    : 'That match was called off before it began, so there is nothing to replay.';
}

export function FilePage(): ReactNode {
  const [opened, setOpened] = useState<{ file: MatchFile; table: MatchTable } | string>();
  if (typeof opened === 'object')
    return (
      <CrashGuard onCrash={() => setOpened(UNSHOWABLE)}>
        <FileReplay {...opened} />
      </CrashGuard>
    );
  return (
    <Scene place="skeleton">
      <TopBar />
      <main className="page narrow centred">
        <header>
          <h1>Open a match file</h1>
        </header>
        <label className={clsx(styles.fileDrop, 'panel glass')}>
          <Figure kind="skeleton" tint="monster" className={styles.archivist} />
          <span className="button main">Choose a file</span>
          <span className="muted">or drop it here. It stays on this device.</span>
          <input
            type="file"
            onChange={({ target }) => {
              const [chosen] = target.files ?? [];
              if (chosen) read(chosen).then(setOpened, () => setOpened(UNSHOWABLE));
              target.value = '';
            }}
          />
        </label>
        <div className="panel glass">
          <p className="problem" role="alert">
            {opened}
          </p>
          <p className="muted">
            Every finished match has Download in its replay bar. If you check the dice of a file, this server
            is asked for its own copy by the match’s code.
          </p>
        </div>
      </main>
    </Scene>
  );
}

function FileReplay({ file, table }: { file: MatchFile; table: MatchTable }): ReactNode {
  const opened = useOpenSession(useCallback(() => openSession(table, localRecords(file)), [file, table]));
  if (!opened?.ok) return opened && <PageFailure message={opened.message} />;
  return (
    <SessionContext value={opened.session}>
      <MatchScreen />
    </SessionContext>
  );
}

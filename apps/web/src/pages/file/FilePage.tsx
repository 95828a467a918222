import type { MatchFile } from '@lairlands/core/replay';
import { FILE_FAULTS } from '@lairlands/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { ModeScreen } from '../../match/MatchScreen.tsx';
import { type AnyTable, openMatch, useMatch } from '../../match/session/Playback.ts';
import { resetReplay } from '../../match/session/ReplayPlayer.ts';
import { CrashGuard } from '../../ui/CrashGuard.tsx';
import { TopBar } from '../../ui/TopBar.tsx';
import { analyse } from '../../worker/runInWorker.ts';
import { fileTable } from './fileTable.ts';
import '../../match/replay/replay.css';

const UNREADABLE = 'That file could not be read.';
const UNSHOWABLE = `${FILE_FAULTS.damaged} It has something that this game cannot show.`;

async function read(chosen: File): Promise<{ file: MatchFile; table: AnyTable } | string> {
  const analysis = await analyse('readChosenFile', chosen);
  if (!analysis.ok) return analysis.code === 'unreachable' ? analysis.message : UNREADABLE;
  const answer = analysis.finding;
  if (!answer.ok) return answer.message;
  const table = fileTable(answer.file);
  return table
    ? { file: answer.file, table }
    : 'That match was called off before it began, so there is nothing to replay.';
}

export function FilePage(): ReactNode {
  const [opened, setOpened] = useState<{ file: MatchFile; table: AnyTable } | string>();
  if (typeof opened === 'object')
    return (
      <CrashGuard onCrash={() => setOpened(UNSHOWABLE)}>
        <FileReplay {...opened} />
      </CrashGuard>
    );
  return (
    <>
      <TopBar />
      <main className="page narrow">
        <h1>Open a match file</h1>
        <label className="file-drop panel">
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
        <p className="problem" role="alert">
          {opened}
        </p>
        <p className="muted">
          Every finished match has a Download button under it. If you check the dice of a file, this server is
          asked for its own copy by the match’s code.
        </p>
      </main>
    </>
  );
}

function FileReplay({ file, table: opened }: { file: MatchFile; table: AnyTable }): ReactNode {
  const { table, sight, playing } = useMatch();
  useEffect(() => {
    resetReplay(file);
    const close = openMatch(Promise.resolve({ ok: true, table: opened }));
    return () => {
      close();
      resetReplay();
    };
  }, [file, opened]);
  return table === opened && sight && <ModeScreen table={table} sight={sight} busy={playing} />;
}

import type { MatchFile } from '@lairlands/core/replay';
import { FILE_FAULTS, LIMITS } from '@lairlands/protocol';
import { type ReactNode, useEffect, useState } from 'react';
import { analyst } from '../analyst/analyst.ts';
import { CrashGuard } from '../frame/CrashGuard.tsx';
import { TopBar } from '../frame/TopBar.tsx';
import { ModeScreen } from '../match/ModeScreen.tsx';
import { type AnyTable, openMatch, useMatch } from '../match/matchStore.ts';
import { fileTable } from './fileTable.ts';
import { resetReplay } from './replayStore.ts';
import './replay.css';

/** Some Windows tools save text as UTF-16, and say so in its first bytes. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

async function read(chosen: File): Promise<{ file: MatchFile; table: AnyTable } | string> {
  if (chosen.size > LIMITS.fileBytes) return FILE_FAULTS.oversized;
  const answer = await analyst().readMatchFile(await textOf(chosen));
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
      <CrashGuard
        onCrash={() => setOpened(`${FILE_FAULTS.damaged} It has something that this game cannot show.`)}
      >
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
              if (chosen) read(chosen).then(setOpened, () => setOpened('That file could not be read.'));
              target.value = '';
            }}
          />
        </label>
        <p className="problem" role="alert">
          {opened}
        </p>
        <p className="muted">Every finished match has a Download button under it.</p>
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

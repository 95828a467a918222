import type { Greeting } from '@lairlands/protocol';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import * as z from 'zod/mini';
import { useApi } from '../api/ApiProvider.tsx';
import { GUEST_KEY } from '../api/queries.ts';
import { Portrait } from '../art/Portrait.tsx';
import { browserStorage } from '../browser/storage.ts';
import { Quote } from '../ui/civil/FormDialog.tsx';
import { termOf } from '../ui/civil/words.ts';
import { Dialog } from '../ui/Dialog.tsx';
import styles from './ConductNotice.module.css';

/** The chat goes on saying it, so this browser is told of each silence only once. */
const lastSilence = browserStorage.local.entry('lairlands-silence-read', z.string());

interface Word {
  readonly title: string;
  readonly reason: string;
  readonly text: ReactNode;
  readonly onRead?: (key: string) => unknown;
}

function keyOf({ title, reason }: Word): string {
  return `${title}\n${reason}`;
}

/** What a moderator has done to the guest, the gravest first. */
export function ConductNotice({ guest }: { guest: Greeting }): ReactNode {
  const { moderation } = useApi();
  const queries = useQueryClient();
  const [read, setRead] = useState(() => [lastSilence.read()]);
  const { name, account, banned, silenced, renamed } = guest;
  const words: (Word | undefined)[] = [
    banned && {
      title: `You are banned ${termOf(banned)}`,
      reason: banned.reason,
      text: 'You cannot play or chat on this server.',
    },
    renamed && {
      title: `You are called ${name}`,
      reason: renamed.reason,
      text: `A moderator has changed your name.${account ? ' Sign in with this handle from here on.' : ''}`,
      onRead: async () => {
        await moderation.acknowledgeRename();
        await queries.invalidateQueries({ queryKey: GUEST_KEY });
      },
    },
    silenced && {
      title: `You are silenced ${termOf(silenced)}`,
      reason: silenced.reason,
      text: 'You can play, but not chat or change your name.',
      onRead: (key) => lastSilence.write(key),
    },
  ];
  const word = words.find((each) => each && !read.includes(keyOf(each)));
  if (!word) return null;
  const close = (): void => {
    setRead([...read, keyOf(word)]);
    word.onRead?.(keyOf(word));
  };
  return (
    <Dialog key={keyOf(word)} label={word.title} className={styles.conductNotice} unasked onClose={close}>
      <Portrait kind="paladin" tint="blue" />
      <h2>{word.title}</h2>
      <p>{word.text}</p>
      <div className="stack">
        <span className="label">The moderator’s reason</span>
        <Quote>{word.reason}</Quote>
      </div>
      <div className="row">
        {banned && account && (
          <Link href="/account" className="button" onClick={close}>
            Export or delete your data
          </Link>
        )}
        <button type="button" className="button main" onClick={close}>
          I understand
        </button>
      </div>
    </Dialog>
  );
}

import type { ChatLine, ViewerState } from '@lairlands/protocol';
import {
  type ReactNode,
  use,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { useGuest } from '../../api/queries.ts';
import { usePreferences } from '../../settings/preferences.ts';
import { nameWithSide } from '../../ui/nameWithSide.ts';
import { notify } from '../../ui/notify.ts';
import { SessionContext } from '../session/useSession.ts';
import { ChatPanel } from './ChatPanel.tsx';
import { ChatContext } from './chatControls.ts';
import { countUnread, markRead } from './readMarks.ts';

const NO_LINES: readonly ChatLine[] = [];

function signatureOf({ name, room, seat }: ChatLine): string {
  if (seat !== undefined) return nameWithSide(name, seat);
  return room === 'spectators' ? `${name} (watching)` : name;
}

/** The open match as it stands, or the one before while the next is fetched. */
function useLastState(): ViewerState | undefined {
  const table = use(SessionContext)?.table;
  const subscribe = useCallback((onChange: () => void) => table?.listen(onChange) ?? (() => {}), [table]);
  const viewerState = useSyncExternalStore(subscribe, () => table?.state);
  const [last, setLast] = useState(viewerState);
  if (viewerState && viewerState !== last) setLast(viewerState);
  return last;
}

/** Stands above a match's screens, so that no change of screen, and no rematch, takes the field from a typist. */
export function Chat({ children }: { children: ReactNode }): ReactNode {
  const viewerState = useLastState();
  const { match = '', chat = NO_LINES, viewer = 'spectator' } = viewerState ?? {};
  const muted = usePreferences(({ muted }) => muted);
  const isOff = useGuest().data?.chat === 'off';
  const [open, setOpen] = useState(false);
  const [draft, setDraft] = useState('');
  const button = useRef<HTMLButtonElement>(null);

  const told = useRef({ match, number: chat.at(-1)?.number });
  useEffect(() => {
    const last = chat.at(-1);
    // When the last line is removed, the one before it is no news.
    const heard = told.current.match === match ? (told.current.number ?? 0) : undefined;
    const isNews = last && heard !== undefined && last.number > heard;
    told.current = { match, number: Math.max(heard ?? 0, last?.number ?? 0) };
    if (muted) return;
    if (open) markRead({ match, chat });
    else if (isNews) notify(`${signatureOf(last)}: ${last.text}`);
  }, [chat, match, open, muted]);

  const controls = useMemo(
    () => ({ open, setOpen, button, unread: open || muted ? 0 : countUnread({ match, chat }, viewer) }),
    [open, muted, match, chat, viewer],
  );
  const close = (): void => {
    setOpen(false);
    button.current?.focus();
  };
  return (
    <ChatContext value={isOff ? undefined : controls}>
      {children}
      {open && viewerState && (
        <ChatPanel viewerState={viewerState} draft={draft} setDraft={setDraft} onClose={close} />
      )}
    </ChatContext>
  );
}

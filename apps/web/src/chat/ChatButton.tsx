import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { notify } from '../frame/notify.ts';
import { usePreferences } from '../preferences.ts';
import { ChatPanel } from './ChatPanel.tsx';
import './chat.css';

/** Outside the component, which each screen of a match makes anew. */
const useChat = create<{ open: boolean; read: Record<string, number> }>(() => ({ open: false, read: {} }));

export function ChatButton({ sight }: { sight: Sight }): ReactNode {
  const { chat, match } = sight;
  const { open, read } = useChat();
  const muted = usePreferences(({ muted }) => muted);
  const button = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState(false);
  const unread = open || muted ? 0 : chat.length - (read[match] ?? 0);
  const told = useRef(chat.length);
  useEffect(() => {
    const last = chat.at(-1);
    if (open) useChat.setState({ read: { [match]: chat.length } });
    else if (!muted && last && chat.length === told.current + 1) notify(`${last.name}: ${last.text}`);
    told.current = chat.length;
  }, [chat, match, open, muted]);

  const toggle = (): void => {
    useChat.setState({ open: !open });
    setOpened(true);
    if (open) button.current?.focus();
  };
  return (
    <>
      <button ref={button} type="button" aria-expanded={open} onClick={toggle}>
        Chat
        {unread > 0 && (
          <span className="chat-unread">
            {unread}
            <span className="unseen"> unread</span>
          </span>
        )}
      </button>
      {open && <ChatPanel sight={sight} takeFocus={opened} onClose={toggle} />}
    </>
  );
}

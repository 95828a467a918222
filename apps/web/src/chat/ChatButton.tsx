import type { Sight } from '@lairlands/protocol';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { notify } from '../frame/notify.ts';
import { usePreferences } from '../preferences.ts';
import { ChatPanel } from './ChatPanel.tsx';
import './chat.css';

/** Outside the component, which each screen of a match makes anew. */
const useChat = create<{ openIn?: string; read: Record<string, number> }>(() => ({ read: {} }));

export function openChat(match: string): void {
  useChat.setState({ openIn: match });
}

/** Whether there is anyone to chat with. */
export function hasCompany({ seats, chat, view: { players } }: Sight): boolean {
  return seats.length === 0 || chat.length > 0 || players.filter(({ bot }) => !bot).length > 1;
}

export function ChatButton({ sight }: { sight: Sight }): ReactNode {
  const { chat, match } = sight;
  const { openIn, read } = useChat();
  const open = openIn === match;
  const muted = usePreferences(({ muted }) => muted);
  const button = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState(false);
  const unread = open || muted ? 0 : chat.length - (read[match] ?? 0);
  const told = useRef(chat.at(-1)?.number);
  useEffect(() => {
    const last = chat.at(-1);
    if (open) useChat.setState({ read: { [match]: chat.length } });
    else if (!muted && last && last.number !== told.current) notify(`${last.name}: ${last.text}`);
    told.current = last?.number;
  }, [chat, match, open, muted]);

  const toggle = (): void => {
    useChat.setState({ openIn: open ? undefined : match });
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

import { type ReactNode, use } from 'react';
import { ToolButton } from '../ToolButton.tsx';
import styles from './ChatButton.module.css';
import { ChatContext } from './chatControls.ts';

export function ChatButton(): ReactNode {
  const chat = use(ChatContext);
  if (!chat) return null;
  const { open, unread, button, setOpen } = chat;
  return (
    <ToolButton
      ref={button}
      icon="chat"
      label="Chat"
      data-chat-button
      aria-expanded={open}
      onClick={() => setOpen(!open)}
    >
      {unread > 0 && (
        <span className={styles.chatUnread}>
          {unread}
          <span className="unseen"> unread</span>
        </span>
      )}
    </ToolButton>
  );
}

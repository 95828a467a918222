import { type ReactNode, use } from 'react';
import styles from './ChatButton.module.css';
import { ChatContext } from './chatControls.ts';

export function ChatButton(): ReactNode {
  const chat = use(ChatContext);
  if (!chat) return null;
  const { open, unread, button, setOpen } = chat;
  return (
    <button ref={button} type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
      Chat
      {unread > 0 && (
        <span className={styles.chatUnread}>
          {unread}
          <span className="unseen"> unread</span>
        </span>
      )}
    </button>
  );
}
